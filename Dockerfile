# One image for every process: the command picks which, as in `node dist/cart.js`.

FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run build

# The bundles hold all of their code but the native packages, which are installed here as the lockfile pins them.
FROM node:24-bookworm-slim AS natives
WORKDIR /src
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx --yes "$(node -p 'require("./package.json").packageManager')" \
  install --prod --frozen-lockfile --ignore-scripts --filter tunlo

FROM node:24-bookworm-slim
WORKDIR /app
COPY package.json ./
COPY --from=natives /src/node_modules node_modules
COPY --from=build /src/dist dist
# The Compose demo mounts volumes at keys/ and data/, which take these folders' permissions.
RUN mkdir bin && ln -s ../dist/tunlo.js bin/tunlo && mkdir -m 1777 keys data
ENV PATH=/app/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=8080 WEB_ROOT=/app/dist/web
USER 1000:1000
EXPOSE 8080
CMD ["tunlo", "--help"]
