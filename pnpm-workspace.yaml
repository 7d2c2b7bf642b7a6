packages:
  - libs/*
  - services/*
  - bff
  - web
  - deploy
  - tests

# No dependency needs its install script: native code arrives prebuilt, in optional packages.
ignoredBuiltDependencies:
  - core-js
  - cpu-features
  - esbuild
  - protobufjs
  - ssh2

catalog:
  "@fastify/compress": ^9.2.1
  "@fastify/cookie": ^11.1.6
  "@fastify/cors": ^11.4.3
  "@fastify/jwt": ^10.2.9
  "@fastify/rate-limit": ^11.2.0
  "@fastify/static": ^11.0.0
  "@fastify/swagger": ^9.9.5
  "@fastify/swagger-ui": ^6.1.5
  "@node-rs/argon2": ^2.2.2
  "@tanstack/react-query": ^5.108.9
  "@trpc/client": ^11.25.2
  "@trpc/react-query": ^11.25.2
  "@trpc/server": ^11.25.2
  "@types/qs": ^6.14.0
  "@types/react": ^19.3.4
  "@types/react-dom": ^19.3.0
  "@vitejs/plugin-react": ^6.4.0
  "@zxcvbn-ts/language-common": ^4.2.0
  "bowser": ^2.15.1
  "cockatiel": ^3.2.1
  "csv-parse": ^7.0.3
  "csv-stringify": ^6.9.0
  "esbuild": ^0.28.2
  "fast-jwt": ^6.3.7
  "fastest-levenshtein": ^1.0.16
  "fastify": ^5.12.10
  "helmet": ^8.3.1
  "i18next": ^26.7.2
  "iconv-lite": ^0.7.0
  "idb-keyval": ^6.3.0
  "jschardet": ^4.1.0
  "libphonenumber-js": ^1.13.18
  "lru-cache": ^11.6.6
  "lucide-react": ^1.95.0
  "mailparser": ^3.15.2
  "mongodb": ~7.9.1
  "mongoose": ^9.13.6
  "nats": ^2.29.3
  "nodemailer": ^10.6.7
  "otpauth": ^9.6.0
  "pino": ^10.4.0
  "qs": ^6.17.2
  "react": ^19.3.1
  "react-dom": ^19.3.1
  "react-hook-form": ^7.94.0
  "react-i18next": ^17.1.13
  "react-router-dom": ^7.18.8
  "fflate": ^0.8.4
  "read-excel-file": ^9.3.20
  "sharp": ^0.35.6
  "smtp-server": ^3.21.7
  "sonner": ^2.0.8
  "testcontainers": ^11.14.0
  "undici": ^7.30.5
  "uuid": ^14.0.3
  "vite": ^8.4.5
  "vite-plugin-pwa": ^2.0.0
  "workbox-core": ^7.4.1
  "workbox-expiration": ^7.4.1
  "workbox-precaching": ^7.4.1
  "workbox-routing": ^7.4.1
  "workbox-strategies": ^7.4.1
  "write-excel-file": ^4.1.1
  "zod": ^4.6.7

# dependency-cruiser reads TypeScript through the compiler's JavaScript API, which TypeScript 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^5.9.3
