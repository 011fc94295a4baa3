import { parentPort, workerData } from "node:worker_threads";
import { playBatch } from "./batch";

void playBatch(workerData).then((summary) => parentPort?.postMessage(summary));
