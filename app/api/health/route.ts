import { pool } from "@/lib/db/client";
import { probe } from "./probe";

export const dynamic = "force-dynamic";

export function GET(): Promise<Response> {
  return probe("database", async () => (await pool().query("SELECT 1")).rowCount === 1);
}
