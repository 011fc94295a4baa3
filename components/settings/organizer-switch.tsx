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
  /** Adds a first choice for all of them, whose id is empty. */
  withEveryone?: boolean;
}

/** Lets a delegate turn a page to someone for whom they act. */
export function OrganizerSwitch(props: OrganizerSwitchProps): ReactNode {
  const { label, organizers, currentId, hrefOf, withEveryone } = props;
  if (organizers.length < 2) return null;
  const people = organizers.map((person, index) =>
    index === 0 ? { ...person, name: "Me" } : person,
  );
  const choices = withEveryone ? [{ personId: "", name: "Everyone" }, ...people] : people;
  return (
    <nav aria-label={label} className="flex flex-wrap items-center gap-1">
      <span className="mr-1 text-muted">{label}</span>
      {choices.map(({ personId, ...person }) => (
        <ButtonLink
          key={personId}
          href={hrefOf(personId)}
          size="sm"
          variant={personId === currentId ? "secondary" : "ghost"}
          aria-current={personId === currentId || undefined}
        >
          <PersonName {...person} />
        </ButtonLink>
      ))}
    </nav>
  );
}
