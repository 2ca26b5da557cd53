FROM python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-cjk
WORKDIR /source
COPY . .
RUN python -m venv /opt/golf && /opt/golf/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/golf /opt/golf
# One weight of the font for Chinese, Japanese and Korean names, and its licence.
COPY --from=build /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc /usr/share/doc/fonts-noto-cjk/copyright /usr/share/fonts/opentype/noto/
RUN useradd --system --uid 10001 golf && install --directory --owner golf /data
ENV PATH=/opt/golf/bin:$PATH GOLF_DATABASE=/data/golf.db
USER golf
WORKDIR /data
VOLUME /data
ENTRYPOINT ["golf-bot"]
