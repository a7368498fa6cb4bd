import type { PeachesScenario } from "@peaches/scenario";
import { simulateWithBots } from "./simulation";

onmessage = ({ data }: MessageEvent<PeachesScenario>) => postMessage(simulateWithBots(data));
