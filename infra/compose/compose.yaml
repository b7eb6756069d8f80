# The whole product in containers, for one machine. See docs/deployment.md.
name: checkstand

x-database: &database
  image: postgres:18
  command: [-c, wal_level=logical, -c, max_slot_wal_keep_size=4GB]
  restart: unless-stopped
  environment:
    POSTGRES_PASSWORD: &password ${CHECKSTAND_DATABASE_PASSWORD:?choose one}
  configs:
    - {source: role, target: /docker-entrypoint-initdb.d/role.sql}
  healthcheck:
    # Over TCP, which stays closed until the role exists.
    test: [CMD, pg_isready, -h, 127.0.0.1]
    interval: 2s
    retries: 60

x-app: &app
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  mem_limit: 768m
  restart: unless-stopped

x-settings: &settings
  QUARKUS_DATASOURCE_USERNAME: checkstand
  QUARKUS_DATASOURCE_PASSWORD: *password
  KAFKA_BOOTSTRAP_SERVERS: kafka:9092
  CHECKSTAND_KEYS: ${CHECKSTAND_KEYS:?give name:role:secret}

services:
  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: [kafka:/var/lib/kafka/data]

  orders-db:
    <<: *database
    volumes: [orders:/var/lib/postgresql]
  orders:
    <<: *app
    image: checkstand/order-service:0.1.0-SNAPSHOT
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: *settings
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://orders-db/checkstand
      CHECKSTAND_CARDS_ENABLED:
    depends_on:
      orders-db: {condition: service_healthy}
      kafka: {condition: service_started}

  inventory-db:
    <<: *database
    volumes: [inventory:/var/lib/postgresql]
  inventory:
    <<: *app
    image: checkstand/inventory-service:0.1.0-SNAPSHOT
    ports: ["127.0.0.1:8090:8080"]
    environment:
      <<: *settings
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://inventory-db/checkstand
    depends_on:
      inventory-db: {condition: service_healthy}
      kafka: {condition: service_started}

  payments-db:
    <<: *database
    volumes: [payments:/var/lib/postgresql]
  payments:
    <<: *app
    image: checkstand/payment-service:0.1.0-SNAPSHOT
    ports: ["127.0.0.1:8100:8080"]
    environment:
      <<: *settings
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://payments-db/checkstand
      CHECKSTAND_STRIPE_SECRET_KEY:
      CHECKSTAND_STRIPE_WEBHOOK_SECRET:
    depends_on:
      payments-db: {condition: service_healthy}
      kafka: {condition: service_started}

  console:
    <<: *app
    image: checkstand/console:0.1.0-SNAPSHOT
    ports: ["127.0.0.1:8110:8080"]
    environment:
      CHECKSTAND_CONSOLE_ORDERS_URL: http://orders:8080
      CHECKSTAND_CONSOLE_INVENTORY_URL: http://inventory:8080
      CHECKSTAND_CONSOLE_PAYMENTS_URL: http://payments:8080
      CHECKSTAND_CONSOLE_SECRET: ${CHECKSTAND_CONSOLE_SECRET:?choose one}

configs:
  role:
    content: |
      \getenv password POSTGRES_PASSWORD
      CREATE ROLE checkstand LOGIN REPLICATION PASSWORD :'password';
      CREATE DATABASE checkstand OWNER checkstand;

volumes:
  kafka:
  orders:
  inventory:
  payments:
