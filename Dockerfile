FROM python:3.11-slim-bookworm AS build
# The dependencies have a layer of their own, which a change to the code leaves in the cache.
COPY pyproject.toml /source/
RUN python -c "import tomllib; print(*tomllib.load(open('/source/pyproject.toml', 'rb'))['project']['dependencies'], sep=chr(10))" > /requirements.txt \
    && python -m venv /opt/trainmedic && /opt/trainmedic/bin/pip install --no-cache-dir -r /requirements.txt
COPY . /source
RUN /opt/trainmedic/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim-bookworm
# tesseract reads the screenshots in reports.
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home --home-dir /data trainmedic && install -d -o trainmedic -m 700 /data
COPY --from=build /opt/trainmedic /opt/trainmedic
ENV PATH=/opt/trainmedic/bin:$PATH TRAINMEDIC_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-I", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["trainmedic"]
CMD ["serve", "--host", "0.0.0.0"]
