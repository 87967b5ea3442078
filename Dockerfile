# docker build -t rules-explorer . && docker run --init -p 8866:8866 rules-explorer
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir /source && rm -r /source && useradd --create-home visitor
USER visitor
WORKDIR /home/visitor
EXPOSE 8866
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8866/health')"]
ENTRYPOINT ["rules-explorer", "serve", "--public", "--host", "0.0.0.0"]
