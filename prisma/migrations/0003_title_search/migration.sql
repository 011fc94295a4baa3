-- Finds meetings by part of a title. The index is on revisions, which are written once, because
-- a meeting's own row is written at every step. Only a draft has no revision yet.

CREATE EXTENSION IF NOT EXISTS pg_trgm;

CREATE INDEX "Revision_title_search" ON "Revision" USING gin (lower(intent ->> 'title') gin_trgm_ops);

CREATE INDEX "Meeting_draft_title_search" ON "Meeting" USING gin (lower(title) gin_trgm_ops)
  WHERE phase = 'draft';
