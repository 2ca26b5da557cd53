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
# There is no USER, as a volume may come owned by root: this golf-bot gives up root's rights before it runs the real one.
COPY docker-entry.sh /opt/entry/golf-bot
# A checkout on Windows can lose the script's mode, and change its line ends.
RUN sed --in-place 's/\r$//' /opt/entry/golf-bot && chmod 755 /opt/entry/golf-bot
ENV PATH=/opt/entry:/opt/golf/bin:$PATH GOLF_DATABASE=/data/golf.db GOLF_IN_IMAGE=1
# There is no VOLUME, which Railway refuses. Mount one here.
WORKDIR /data
ENTRYPOINT ["golf-bot"]
