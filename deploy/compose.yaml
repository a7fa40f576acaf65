# Every part of docs/scaling.md on one Linux host. It needs Compose 2.23.1 or later, and these in the environment:
#   ADDRESS            this host's IPv4 address, as the SIP trunk reaches it
#   TRUNK              the network that the trunk calls from, as in 198.51.100.0/24
#   POSTGRES_PASSWORD, NATS_PASSWORD     letters and digits, since they go into URLs
name: wayline

# Sound goes straight from the trunk to a front end, which must therefore have the host's own address.
x-wayline: &wayline
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args: {EXTRAS: "nats-py psycopg-binary psycopg"}
  network_mode: host
  restart: unless-stopped

x-nats-url: &nats-url nats://wayline:${NATS_PASSWORD:?}@127.0.0.1:4222

x-front-end: &front-end
  <<: *wayline
  command: [serve]
  stop_grace_period: 75s  # more than serve.drain_s
  volumes: [calls:/data]
  depends_on:
    postgres: {condition: service_healthy}
    worker: {condition: service_started}

x-front-end-settings: &front-end-settings
  WAYLINE_DB: postgresql+psycopg://wayline:${POSTGRES_PASSWORD:?}@127.0.0.1:5432/wayline
  WAYLINE_NATS: *nats-url
  WAYLINE_SIP__ALLOW: '["${ADDRESS:?}"]'  # Kamailio

services:
  kamailio:
    build:
      context: .
      dockerfile_inline: |
        FROM debian:bookworm-slim
        RUN apt-get update && apt-get install --yes --no-install-recommends kamailio && rm -r /var/lib/apt/lists
        USER kamailio
    command: [kamailio, -DD, -E, -Y, /tmp, -f, /etc/kamailio/kamailio.cfg, -l, "${ADDRESS:?}:5060",
              -A, 'TRUNK="${TRUNK:?}"']
    network_mode: host
    restart: unless-stopped
    configs:
      - {source: kamailio, target: /etc/kamailio/kamailio.cfg}
      - {source: front-ends, target: /etc/kamailio/dispatcher.list}

  front-one:
    <<: *front-end
    environment:
      <<: *front-end-settings
      WAYLINE_SIP__LISTEN: ${ADDRESS:?}:5070
      WAYLINE_SIP__RTP_PORTS: "[16384, 17383]"
      WAYLINE_SERVE__MONITOR: 127.0.0.1:9108

  front-two:
    <<: *front-end
    environment:
      <<: *front-end-settings
      WAYLINE_SIP__LISTEN: ${ADDRESS:?}:5080
      WAYLINE_SIP__RTP_PORTS: "[17384, 18383]"
      WAYLINE_SERVE__MONITOR: 127.0.0.1:9109

  worker:
    <<: *wayline
    command: [worker, --jobs, "1"]
    deploy: {replicas: 2}
    environment: {WAYLINE_NATS: *nats-url}
    healthcheck: {disable: true}  # a worker has no port; the front ends' /ready says whether one answers
    depends_on: [nats]

  nats:
    image: nats:2.9
    command: [--user, wayline, --pass, "${NATS_PASSWORD:?}"]
    ports: ["127.0.0.1:4222:4222"]
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment: {POSTGRES_USER: wayline, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?}"}
    ports: ["127.0.0.1:5432:5432"]
    volumes: [database:/var/lib/postgresql/data]
    healthcheck: {test: [CMD, pg_isready, --host=127.0.0.1], interval: 2s, retries: 30}
    restart: unless-stopped

configs:
  kamailio: {file: kamailio/kamailio.cfg}
  front-ends:
    content: |
      1 sip:${ADDRESS:?}:5070
      1 sip:${ADDRESS:?}:5080

volumes:
  calls:
  database:
