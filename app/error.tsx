"use client";

import type { ReactNode } from "react";
import { PageError, type PageErrorProps } from "@/components/shell/page-error";

export default function RootError(props: PageErrorProps): ReactNode {
  return (
    <main>
      <PageError {...props} />
    </main>
  );
}
