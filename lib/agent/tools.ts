import type { Tool } from "@modelcontextprotocol/server";
import { jsonSchemaOf } from "./json-schema";
import { contractOf, type Operation } from "./operation";
import { OPERATIONS } from "./operations";

function toolOf(operation: Operation): Tool {
  const { name, title, description, input, output, sideEffects } = operation;
  return {
    name,
    title,
    description: sideEffects ? `${description}\n\nEffect: ${sideEffects}` : description,
    inputSchema: jsonSchemaOf(input, "input") as Tool["inputSchema"],
    outputSchema: jsonSchemaOf(output, "output") as Tool["outputSchema"],
    annotations: {
      title,
      readOnlyHint: sideEffects === null,
      destructiveHint: operation.destructive ?? false,
      // Every change needs an idempotency key.
      idempotentHint: true,
      openWorldHint: operation.readsProviders ?? false,
    },
    _meta: { "parley/contract": contractOf(operation) },
  };
}

export const TOOLS: Tool[] = OPERATIONS.map(toolOf);
