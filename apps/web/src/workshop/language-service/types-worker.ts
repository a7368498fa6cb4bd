// This worker parses the user's code but never executes it, so it needs no sandbox.
import declarations from "virtual:declarations";
import { WorkshopLanguageService } from "./language-service";
import type { LanguageRequest } from "./language-client";

const service = new WorkshopLanguageService(declarations);

addEventListener("message", ({ data: { texts, method, args } }: MessageEvent<LanguageRequest>) => {
  try {
    service.setTexts(texts);
    postMessage(Reflect.apply(service[method], service, args));
  } catch {
    // The service can throw on incomplete code. Every request must still get a response.
    postMessage(undefined);
  }
});
