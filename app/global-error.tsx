"use client";

import "./globals.css";
import type { ReactNode } from "react";
import { PageError, type PageErrorProps } from "@/components/shell/page-error";

export default function GlobalError(props: PageErrorProps): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Something went wrong · Parley</title>
        <main>
          <PageError {...props} />
        </main>
      </body>
    </html>
  );
}
