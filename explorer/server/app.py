"""Voilà with our routes instead of its file browser."""

import asyncio
import os
import re
import shutil
import tempfile
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any

import voila
from jupyter_core.utils import run_sync
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.routing import HostMatches
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import TemplateStaticFileHandler

from engines import BadInput
from engines.core.input.documents import MAX_BYTES
from explorer.rooms.relay.routes import guest_routes
from explorer.rooms.relay.sockets import Relay
from explorer.rooms.uplink import VARIABLE, address_of
from explorer.server import pictures, routes
from explorer.server.kernels import Client, Kernels, OwnPython
from explorer.server.settings import Settings
from explorer.server.visits import Visits

KEPT_ROUTES = (
    "api/kernels/",
    "voila/static/",
    "voila/api/themes/",
    "voila/api/shutdown/",
    "voila/labextensions/",
)
"""The routes of Voilà that stay. Its others would serve the folder's files."""
TEMPLATE_FILES = r"voila/templates/([\w-]+/static/\w[\w.-]*)"
"""Voilà would take any path here, and look for it on the host."""
LONGEST_FOLDER = 30
"""Of a kernel's sockets, whose whole path may have only about 100 characters."""
SWEEP_EVERY = 5000
REFILL_AFTER = 3
"""Seconds: the next kernel warms up once the page that took the last one has loaded."""
NEVER = 10**9


def _config(settings: Settings) -> Config:
    pool = {f"{game}.ipynb": {"pool_size": 1} for game in settings.pages}
    config = Config(
        {
            "Voila": {"ip": settings.host, "port": settings.port, "port_retries": 0, "open_browser": False}
            | {"base_url": settings.base_url, "root_dir": str(settings.folder), "log_level": "ERROR"},
            "VoilaConfiguration": {"template": "rules-explorer", "theme": "dark", "show_tracebacks": False}
            | {
                "allow_template_override": "NO",
                "allow_theme_override": "NO",
                "preheat_kernel": settings.public,
            }
            | {"multi_kernel_manager_class": Kernels, "kernel_spec_manager_class": OwnPython}
            | {
                "extension_allowlist": [
                    "anywidget",
                    "@jupyter-widgets/jupyterlab-manager",
                    "@voila-dashboards/widgets-manager8",
                ]
            },
            "VoilaKernelManager": {
                "kernel_pools_config": {"default": {"pool_size": 0}, **pool},
                "fill_delay": REFILL_AFTER,
            },
            "MappingKernelManager": {"cull_idle_timeout": settings.idle or NEVER, "cull_connected": True}
            | {"cull_interval": min(settings.idle or 5, 5), "buffer_offline_messages": True},
            "KernelManager": {"transport": "ipc" if os.name == "posix" else "tcp"},
            "AsyncKernelManager": {"client_factory": Client},
            "KernelRestarter": {"restart_limit": 0},  # A restarted kernel would have no page in it.
            "ZMQChannelsWebsocketConnection": {"limit_rate": False},
        }
    )
    config.VoilaExecutor.startup_timeout = 180
    if os.name == "posix" and len(tempfile.gettempdir()) > LONGEST_FOLDER:
        config.Voila.connection_dir_root = "/tmp"
    if settings.user_notebooks:
        # No warm kernels: Voilà would search the whole folder, and run a notebook before anybody had asked.
        own = {"template": "rules-explorer-notebook", "theme": "light", "preheat_kernel": False}
        config.VoilaConfiguration.update(own, extension_allowlist=[])
        config.ContentsManager.allow_hidden = True
        config.VoilaExecutor.cell_error_instruction = "The server's log says why."
    return config


class Server(Voila):  # type: ignore[misc]
    def __init__(self, settings: Settings, browser: bool) -> None:
        super().__init__(config=_config(settings))
        self._settings, self._browser = settings, browser
        self.relay = Relay(address_of(settings.host, settings.port, settings.base_url))

    def load_config_file(self, *_args: Any, **_kwargs: Any) -> None:
        """A `voila.json` on the host must not loosen this set-up."""

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "rules_explorer": self._settings,
            "visits": Visits(self.kernel_manager),
            "headers": routes.security_headers(self._settings),
            "websocket_max_message_size": 2 * MAX_BYTES,
            "compress_response": self._settings.public,
            "default_handler_class": routes.Missing,
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[tuple[Any, ...]]:
        base = self._settings.base_url
        user_notebooks = self._settings.user_notebooks
        theirs = [route for route in super().init_handlers() if not route[0].endswith("/channels")]
        kept = {
            prefix: [route for route in theirs if route[0].startswith(base + prefix)]
            for prefix in KEPT_ROUTES
        }
        if unknown := [prefix for prefix, found in kept.items() if len(found) != 1]:
            raise BadInput(
                f"Voilà {voila.__version__} has not the one route at /{unknown[0]} that these pages were checked with."
            )
        own = [
            (base + TEMPLATE_FILES, TemplateStaticFileHandler),
            (
                base + r"api/kernels/(?P<kernel_id>[0-9a-f-]+)/channels",
                routes.NotebookChannels if user_notebooks else routes.Channels,
            ),
            *(route for (route,) in kept.values()),
        ]
        page = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        hosts = "|".join(map(re.escape, self._settings.hosts))
        return [
            *([(HostMatches(f"(?!({hosts})$).*"), routes.OtherHost)] if hosts else []),
            *own,
            (base, routes.NotebookList if user_notebooks else routes.Gallery),
            (base.rstrip("/"), RedirectHandler, {"url": base}),
            *guest_routes(base, self.relay),
            (base + "health", routes.Health),
            (base + "alive/([0-9a-f-]+)", routes.Alive),
            *([(base + pictures.ROUTE, pictures.Picture)] if user_notebooks else []),
            (base + r"assets/([\w.-]+)", routes.Asset),
            *(
                (base + game, routes.GamePage, page | {"notebook_path": f"{game}.ipynb"})
                for game in self._settings.pages
            ),
            *([(base + "([^/]+)", routes.NotebookPage, page)] if user_notebooks else []),
        ]

    def listen(self) -> None:
        settings = self._settings
        PeriodicCallback(self.app.settings["visits"].sweep, SWEEP_EVERY).start()
        try:
            self.app.listen(settings.port, settings.host, xheaders=settings.public)
        except OSError as error:
            self.stop()
            raise BadInput(
                f"Cannot listen on {settings.host}, port {settings.port}: {error}. Try another --port."
            ) from None
        host = "localhost" if settings.host in ("127.0.0.1", "0.0.0.0", "::") else settings.host
        address = f"http://{host}:{settings.port}{settings.base_url}"
        print(f"Rules Explorer is at {address}  (Ctrl-C stops it)", flush=True)
        if self._browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        self.ioloop = IOLoop.current()
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()

    def stop(self) -> None:
        self.relay.close()
        os.environ.pop(VARIABLE, None)
        run_sync(self.kernel_manager.shutdown_all)(now=True)
        shutil.rmtree(self.connection_dir, ignore_errors=True)


def serve(settings: Settings, browser: bool = False) -> None:
    paths = [str(Path(__file__).with_name("jupyter")), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    os.environ["RULES_EXPLORER_BUDGET"] = str(settings.budget or "")
    asyncio.set_event_loop(asyncio.new_event_loop())
    server = Server(settings, browser)
    os.environ[VARIABLE] = server.relay.uplink
    server.initialize([])
    server.start()
