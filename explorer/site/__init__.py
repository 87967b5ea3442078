"""The same pages with no server: Python runs in the browser, on Pyodide."""
