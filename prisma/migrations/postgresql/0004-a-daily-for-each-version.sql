ALTER TABLE "Daily" RENAME COLUMN "rules" TO "version";
ALTER TABLE "Daily" DROP CONSTRAINT "Daily_pkey",
    ADD CONSTRAINT "Daily_pkey" PRIMARY KEY ("day", "game", "variant", "version");
