const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let cachedResult: boolean | undefined;

function hasHardwareWebGl(): boolean {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const debugInfo = gl.getExtension("WEBGL_debug_renderer_info");
  const driver = String(gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !SOFTWARE_DRIVERS.test(driver);
}

/** Whether the browser draws with a GPU. Only WebGL reveals that, so the first call takes tens of milliseconds. */
export function detectGpu(): boolean {
  return (cachedResult ??= hasHardwareWebGl());
}
