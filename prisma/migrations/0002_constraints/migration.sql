-- What Prisma's schema language cannot say.

CREATE EXTENSION IF NOT EXISTS btree_gist;

-- A meeting that is being moved holds its old and its new time, and those two may overlap.
ALTER TABLE "Reservation" ADD CONSTRAINT "Reservation_no_overlap" EXCLUDE USING gist (
  "personId" WITH =,
  tstzrange("startsAt", "endsAt") WITH &&,
  "meetingId" WITH <>
);

CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The audit log is append-only.';
END
$$;

CREATE TRIGGER "AuditEvent_append_only"
  BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditEvent"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
