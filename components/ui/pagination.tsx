import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "./button-link";

interface PaginationProps {
  previous?: string | null;
  next?: string | null;
  previousLabel?: string;
  nextLabel?: string;
  summary?: ReactNode;
}

export function Pagination({
  previous,
  next,
  previousLabel = "Previous",
  nextLabel = "Next",
  summary,
}: PaginationProps): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav aria-label="Pages" className="mt-4 flex flex-wrap items-center gap-2">
      <span className="flex-1 text-muted tabular-nums">{summary}</span>
      {previous && (
        <ButtonLink href={previous} rel="prev" size="sm">
          <ChevronLeft aria-hidden />
          {previousLabel}
        </ButtonLink>
      )}
      {next && (
        <ButtonLink href={next} rel="next" size="sm">
          {nextLabel}
          <ChevronRight aria-hidden />
        </ButtonLink>
      )}
    </nav>
  );
}
