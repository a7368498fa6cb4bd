import { readFileSync } from "node:fs";
import { join } from "node:path";
import express, { type Router } from "express";

/** The client-side routes. */
const PAGE_ROUTES = [
  "/",
  "/rules",
  "/workshop",
  "/projects",
  "/projects/:id",
  "/join",
  "/classroom",
  "/classroom/:id",
  "/classroom/:id/cards",
  "/classroom/:id/wall",
  "/daily",
  "/puzzles",
  "/puzzles/:name",
  "/editor",
  "/r/:code",
  "/replay",
  "/replay/:id",
];

function readIndexHtml(webRoot: string): string {
  return readFileSync(join(webRoot, "index.html"), "utf8");
}

/**
 * The file name of the client's entry script. Vite derives it from the client's content, so it identifies the
 * release.
 */
export function readClientBuild(webRoot: string): string | undefined {
  return /<script type="module"[^>]* src="(?:[^"]*\/)?([^"]+)"/.exec(readIndexHtml(webRoot))?.[1];
}

/** Serves the built client. */
export function createPagesRouter(webRoot: string): Router {
  const page = readIndexHtml(webRoot);
  const router = express.Router();
  // Vite names each asset after its content, so it never changes.
  router.use(
    "/assets",
    express.static(join(webRoot, "assets"), { immutable: true, maxAge: "1y", redirect: false }),
  );
  router.get("/index.html", (_request, response) => response.redirect("./"));
  // A redirect from a directory name would lose a proxy's prefix.
  router.use(express.static(webRoot, { index: false, redirect: false }));

  const sendPage: express.RequestHandler = (request, response) => {
    // A relative base lets the same page work at any depth, and under any prefix that a proxy adds.
    const base = "../".repeat(request.path.split("/").length - 2) || "./";
    response
      .set("Cache-Control", "no-cache")
      .type("html")
      .send(page.replace('<base href="/"', `<base href="${base}"`));
  };
  router.get(PAGE_ROUTES, sendPage);
  router.get("/*unknown", (request, response, next) => {
    if (request.accepts(["text", "html"]) === "html") sendPage(request, response.status(404), next);
    else next();
  });
  return router;
}
