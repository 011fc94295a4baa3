import clsx from "clsx";
import type { Key, ReactNode } from "react";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: "end";
  /** For a column of buttons, whose heading only screen readers need. */
  hideHeader?: boolean;
  className?: string;
}

interface TableProps<Row> {
  caption: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
}

/** On a phone each row becomes a block: its first cell on top, the others under their headings. */
export function Table<Row>({ caption, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  return (
    <table className="w-full text-left text-sm max-md:block">
      <caption className="sr-only">{caption}</caption>
      <thead className="border-b max-md:hidden">
        <tr>
          {columns.map(({ header, align, hideHeader }) => (
            <th
              key={header}
              scope="col"
              className={clsx(
                "px-3 py-2.5 text-xs font-medium text-muted first:pl-5 last:pr-5",
                align === "end" && "text-right",
              )}
            >
              <span className={clsx(hideHeader && "sr-only")}>{header}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y max-md:block">
        {rows.map((row) => (
          <tr key={rowKey(row)} className="max-md:grid max-md:gap-1.5 max-md:px-4 max-md:py-3">
            {columns.map(({ header, cell, align, hideHeader, className }, index) => (
              <td
                key={header}
                className={clsx(
                  "min-w-0 max-md:flex max-md:gap-3 md:px-3 md:py-3 md:first:pl-5 md:last:pr-5",
                  align === "end" && "md:text-right",
                  className,
                )}
              >
                {index > 0 && !hideHeader && (
                  <span className="w-24 shrink-0 text-muted md:hidden">{header}</span>
                )}
                <div className="min-w-0 flex-1">{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
