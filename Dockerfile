FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/golf && /opt/golf/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/golf /opt/golf
RUN useradd --system --uid 10001 golf && install --directory --owner golf /data
ENV PATH=/opt/golf/bin:$PATH GOLF_DATABASE=/data/golf.db
USER golf
WORKDIR /data
VOLUME /data
ENTRYPOINT ["golf-bot"]
