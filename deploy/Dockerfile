# From the checkout's root:  docker build --file deploy/Dockerfile --tag wayline .
FROM python:3.11-slim-bookworm

# osmium loads libexpat, which the slim image lacks.
RUN apt-get update && apt-get install --yes --no-install-recommends libexpat1 && rm -r /var/lib/apt/lists

# compose.yaml adds the clients for NATS and PostgreSQL.
ARG EXTRAS
COPY deploy/requirements.txt deploy/requirements-dev.txt /src/deploy/
RUN pip install --no-cache-dir --no-deps --requirement /src/deploy/requirements.txt \
    --constraint /src/deploy/requirements-dev.txt $EXTRAS
COPY pyproject.toml README.md LICENSE /src/
COPY agent /src/agent
COPY db /src/db
COPY domains /src/domains
COPY telephony /src/telephony
RUN pip install --no-cache-dir --no-deps /src && rm -r /src \
    && useradd --system --uid 10001 --home-dir /data wayline \
    && install --directory --owner wayline /data /models

USER wayline
ENV WAYLINE_HOME=/data WAYLINE_LOGS=/data/logs WAYLINE_CACHE=/models WAYLINE_SERVE__MONITOR=127.0.0.1:9108
# The models are part of the image, so that a container needs no way out.
RUN python -c "from agent.speech import models, settings; models.fetch_models(settings.SpeechSettings())" \
    && python -c "from agent.understanding.understander import Understander; Understander({}).meanings('en').scores('hello')"
VOLUME /data

HEALTHCHECK --start-period=2m CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://%s/health' % os.environ['WAYLINE_SERVE__MONITOR'], timeout=5)"]
ENTRYPOINT ["wayline"]
CMD ["serve"]
