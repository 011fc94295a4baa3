-- Every request writes a counter, and none is worth a wait for the disk. A crash empties the table,
-- which gives each visitor one fresh allowance.

ALTER TABLE "RateLimit" SET UNLOGGED;
