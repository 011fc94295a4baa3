import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button-link";
import { PersonName } from "@/components/ui/person-name";
import type { Contact } from "@/lib/meeting/intent";

interface OrganizerSwitchProps {
  label: string;
  /** The viewer comes first. */
  organizers: Contact[];
  currentId: string;
  hrefOf: (personId: string) => string;
}

/** Lets a delegate turn a page to someone for whom they act. */
export function OrganizerSwitch(props: OrganizerSwitchProps): ReactNode {
  const { label, organizers, currentId, hrefOf } = props;
  if (organizers.length < 2) return null;
  return (
    <nav aria-label={label} className="flex flex-wrap items-center gap-1">
      <span className="mr-1 text-muted">{label}</span>
      {organizers.map(({ personId, ...person }, index) => (
        <ButtonLink
          key={personId}
          href={hrefOf(personId)}
          size="sm"
          variant={personId === currentId ? "secondary" : "ghost"}
          aria-current={personId === currentId || undefined}
        >
          {index === 0 ? "Me" : <PersonName {...person} />}
        </ButtonLink>
      ))}
    </nav>
  );
}
