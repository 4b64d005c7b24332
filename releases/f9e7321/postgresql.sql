SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public."BoardEntry" (
    board text NOT NULL,
    "playerId" text NOT NULL,
    score integer NOT NULL,
    "runSerial" integer NOT NULL
);
CREATE TABLE public."Daily" (
    day text NOT NULL,
    game text NOT NULL,
    variant text NOT NULL,
    rules integer NOT NULL,
    seed bigint NOT NULL
);
CREATE TABLE public."Player" (
    id text NOT NULL,
    name text NOT NULL,
    "caseKey" text NOT NULL,
    "lookKey" text NOT NULL,
    "tokenHash" text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL,
    banned boolean DEFAULT false NOT NULL
);
CREATE TABLE public."Report" (
    id text NOT NULL,
    "reporterId" text NOT NULL,
    "playerId" text NOT NULL,
    "runId" text NOT NULL,
    reason text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Run" (
    serial integer NOT NULL,
    id text NOT NULL,
    "ticketId" text NOT NULL,
    "playerId" text NOT NULL,
    score integer NOT NULL,
    steps integer NOT NULL,
    hash text NOT NULL,
    live boolean,
    "personalBest" boolean NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    "playedAt" timestamp(3) without time zone NOT NULL,
    inputs bytea
);
CREATE SEQUENCE public."Run_serial_seq"
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public."Run_serial_seq" OWNED BY public."Run".serial;
CREATE TABLE public."ScoreCount" (
    board text NOT NULL,
    shift integer NOT NULL,
    bucket integer NOT NULL,
    entries integer NOT NULL
);
CREATE TABLE public."Ticket" (
    id text NOT NULL,
    "playerId" text NOT NULL,
    game text NOT NULL,
    variant text NOT NULL,
    rules integer NOT NULL,
    seed bigint NOT NULL,
    daily boolean NOT NULL,
    "issuedAt" timestamp(3) without time zone NOT NULL,
    "expiresAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public._migrations (
    name text NOT NULL
);
ALTER TABLE ONLY public."Run" ALTER COLUMN serial SET DEFAULT nextval('public."Run_serial_seq"'::regclass);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all', 'EhNvHU8l915opX7C', 4200, 4);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all/live', 'EhNvHU8l915opX7C', 4200, 4);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2029-12-31', 'EhNvHU8l915opX7C', 4200, 4);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2029-12-31/live', 'EhNvHU8l915opX7C', 4200, 4);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all', 'K_SGoBflh7Txe80v', 900, 28);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all/live', 'K_SGoBflh7Txe80v', 900, 28);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07', 'K_SGoBflh7Txe80v', 900, 28);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07/live', 'K_SGoBflh7Txe80v', 900, 28);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all', 'Qe-gCiN83CYcyuBO', 300, 22);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all/live', 'Qe-gCiN83CYcyuBO', 300, 22);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07', 'Qe-gCiN83CYcyuBO', 300, 22);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07/live', 'Qe-gCiN83CYcyuBO', 300, 22);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/classic/1/all', 'eIYYCPtUuQmEChuh', 1526, 18);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/classic/1/all/live', 'eIYYCPtUuQmEChuh', 1526, 18);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/classic/1/daily/2030-01-08', 'eIYYCPtUuQmEChuh', 1526, 19);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/classic/1/daily/2030-01-08/live', 'eIYYCPtUuQmEChuh', 1526, 19);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/classic/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 1526, 18);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/classic/1/week/2030-01-07/live', 'eIYYCPtUuQmEChuh', 1526, 18);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/overtime/1/all', 'eIYYCPtUuQmEChuh', 1917, 20);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/overtime/1/all/live', 'eIYYCPtUuQmEChuh', 1917, 20);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/overtime/1/daily/2030-01-08', 'eIYYCPtUuQmEChuh', 1917, 21);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/overtime/1/daily/2030-01-08/live', 'eIYYCPtUuQmEChuh', 1917, 21);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/overtime/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 1917, 20);
INSERT INTO public."BoardEntry" VALUES ('bungeoppang/overtime/1/week/2030-01-07/live', 'eIYYCPtUuQmEChuh', 1917, 20);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all', 'eIYYCPtUuQmEChuh', 300, 2);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all/live', 'eIYYCPtUuQmEChuh', 300, 2);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/daily/2030-01-07', 'eIYYCPtUuQmEChuh', 120, 5);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/daily/2030-01-07/live', 'eIYYCPtUuQmEChuh', 120, 5);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/daily/2030-01-08', 'eIYYCPtUuQmEChuh', 150, 7);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/daily/2030-01-08/live', 'eIYYCPtUuQmEChuh', 150, 7);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2029-12-03', 'eIYYCPtUuQmEChuh', 300, 2);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2029-12-03/live', 'eIYYCPtUuQmEChuh', 300, 2);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 150, 6);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07/live', 'eIYYCPtUuQmEChuh', 150, 6);
INSERT INTO public."BoardEntry" VALUES ('printers/overtime/1/all', 'eIYYCPtUuQmEChuh', 150, 8);
INSERT INTO public."BoardEntry" VALUES ('printers/overtime/1/all/live', 'eIYYCPtUuQmEChuh', 150, 8);
INSERT INTO public."BoardEntry" VALUES ('printers/overtime/1/daily/2030-01-08', 'eIYYCPtUuQmEChuh', 150, 9);
INSERT INTO public."BoardEntry" VALUES ('printers/overtime/1/daily/2030-01-08/live', 'eIYYCPtUuQmEChuh', 150, 9);
INSERT INTO public."BoardEntry" VALUES ('printers/overtime/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 150, 8);
INSERT INTO public."BoardEntry" VALUES ('printers/overtime/1/week/2030-01-07/live', 'eIYYCPtUuQmEChuh', 150, 8);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-24x24/1/all', 'eIYYCPtUuQmEChuh', 152, 17);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-24x24/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 152, 17);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-24x6/1/all', 'eIYYCPtUuQmEChuh', 200, 16);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-24x6/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 200, 16);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-6x24/1/all', 'eIYYCPtUuQmEChuh', 169, 15);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-6x24/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 169, 15);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-6x6/1/all', 'eIYYCPtUuQmEChuh', 340, 14);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-6x6/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 340, 14);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-8x8/1/all', 'eIYYCPtUuQmEChuh', 200, 10);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-8x8/1/daily/2030-01-08', 'eIYYCPtUuQmEChuh', 200, 11);
INSERT INTO public."BoardEntry" VALUES ('roguelike/classic-8x8/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 200, 10);
INSERT INTO public."BoardEntry" VALUES ('roguelike/overtime/1/all', 'eIYYCPtUuQmEChuh', 199, 12);
INSERT INTO public."BoardEntry" VALUES ('roguelike/overtime/1/daily/2030-01-08', 'eIYYCPtUuQmEChuh', 199, 13);
INSERT INTO public."BoardEntry" VALUES ('roguelike/overtime/1/week/2030-01-07', 'eIYYCPtUuQmEChuh', 199, 12);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all', 'kXxaM-PEJvcKraD5', 400, 23);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/all/live', 'kXxaM-PEJvcKraD5', 100, 24);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07', 'kXxaM-PEJvcKraD5', 400, 23);
INSERT INTO public."BoardEntry" VALUES ('printers/classic/1/week/2030-01-07/live', 'kXxaM-PEJvcKraD5', 100, 24);
INSERT INTO public."Daily" VALUES ('2029-12-06', 'printers', 'classic', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-07', 'printers', 'classic', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-08', 'bungeoppang', 'classic', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-08', 'bungeoppang', 'overtime', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-08', 'printers', 'classic', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-08', 'printers', 'overtime', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-08', 'roguelike', 'classic-8x8', 1, 4000000000);
INSERT INTO public."Daily" VALUES ('2030-01-08', 'roguelike', 'overtime', 1, 4000000000);
INSERT INTO public."Player" VALUES ('EhNvHU8l915opX7C', '김민준', 'ᄀ丨ᄆᄆ丨ᄂ주ᄂ', 'ᄀ丨ᄆᄆ丨ᄂ주ᄂ', 'PIaugbmxXYGn3KanoMYl_cHFPcZsJ8iMM8jgugaUWtI', '2029-12-06 12:00:00', false);
INSERT INTO public."Player" VALUES ('K_SGoBflh7Txe80v', 'Zesty Sticker', 'zesty stlcker', 'zesty sticker', 'NLoyU26QYgJUwUhgPMwlGVSmN9UA2E5-xWdUV43bu4Q', '2030-01-08 12:14:02.364', false);
INSERT INTO public."Player" VALUES ('Qe-gCiN83CYcyuBO', 'Trusty Pixel', 'trusty plxel', 'trusty pixel', 'vYRHWiuFBT0vWar5ocrHmxAgNtQhBz8N1C2DK77XgkE', '2030-01-08 12:02:52.672', false);
INSERT INTO public."Player" VALUES ('a552vTdtwaPub75I', 'Zoë 🖨️', 'zoë 🖨', 'zoë 🖨', 'qrqRIAS4_gFbu7aqAQLCoOSelvDym3AOTXz8mImiTks', '2030-01-08 12:13:06.006', false);
INSERT INTO public."Player" VALUES ('eIYYCPtUuQmEChuh', 'Ada', 'ada', 'ada', 'Z_G7Ftpaq7eVGfjOovtYKANgEORP8d2LDC__8mZbo58', '2029-12-06 12:00:00', false);
INSERT INTO public."Player" VALUES ('fKVAEXwryG-cNIxR', 'Mallory', 'rnallory', 'rnallory', 'h5SE5sUzgIcwdiqnpUESSUIXnCcldF8dsZj_VzGk3p0', '2030-01-08 12:13:29.34', true);
INSERT INTO public."Player" VALUES ('kXxaM-PEJvcKraD5', 'ليلى', 'لىلى', 'لىلى', 'RhRvRNaTksU6fBW_agegm_N5-GpV19SA0joSWRgvgDM', '2030-01-08 12:02:57.672', false);
INSERT INTO public."Player" VALUES ('uittV1-VA4PwRL8R', 'Ngọc O''Neil', 'ngọc o''nell', 'ngọc o''neil', 'U28kgWt7sbcGKppgN2bMFnu7zW7X_5nsyxO9kSF5V9g', '2030-01-08 12:13:06.006', false);
INSERT INTO public."Report" VALUES ('lBqEP2WqYiASjmLJ', 'eIYYCPtUuQmEChuh', 'a552vTdtwaPub75I', '', '', '2030-01-08 12:13:47.007');
INSERT INTO public."Report" VALUES ('xUL7PoXZZX1e3yhF', 'eIYYCPtUuQmEChuh', 'Qe-gCiN83CYcyuBO', '0reqDPIgOPINdF6w', 'It’s my "run".', '2030-01-08 12:13:46.007');
INSERT INTO public."Run" VALUES (1, '6LIuELe-gZOt-ZkX', '8jvHarJo1NjA1GmY', 'eIYYCPtUuQmEChuh', 60, 61, '375d0fdd', true, true, false, '2029-12-06 12:00:01', NULL);
INSERT INTO public."Run" VALUES (2, 'aG11AEuaWmDsKkJf', '_03waWhXxXL2Vcba', 'eIYYCPtUuQmEChuh', 300, 301, 'a1a65367', true, true, false, '2029-12-06 12:00:06', '\x053001240a0402140a2c021c0420063c0a1cff01');
INSERT INTO public."Run" VALUES (3, 'gMdbnj96MedPqsuI', 'qhg9GTGH2Law9DUK', 'EhNvHU8l915opX7C', 90, 91, '7121e3af', false, false, false, '2030-01-04 12:00:08', '\x0a24080405300002ff01');
INSERT INTO public."Run" VALUES (4, 'b8EdQlY36qwTIKeT', 'R7_DeLY7e-beQa7s', 'EhNvHU8l915opX7C', 4200, 4201, 'a88b900a', true, true, false, '2030-01-04 12:01:18', '\x053001240a0402140a2c021c0420063c0a50081c0110080405080a0804080114052001540504011c04040510041c060402140604020406040a28020406580a50081c01140908010405240418051404240a5002040a0808100904040c0518011005040118091005040104051800180a4408280604020404040614021401140548011c0218004c060c0504000405040414060c0404061c0a50081c0118090c05340104051800180a0402040a18003c0a300218011c050c090c081409240118022c0634020805080114051c041c051404180a5c080c0118094801100908060c020c0638021c05080118054800300a440824062c05040118053401100518040405240408050404100808051009280a08020c06040a2802040a140018090c08080a0402140a3c06280508010c0904053401040518001c055809240a08020c06040a2802040a1800480614040806100418ff01');
INSERT INTO public."Run" VALUES (5, 'Wz3a2smUT9ba-DKL', 'XKymZI1RdNk94S0R', 'eIYYCPtUuQmEChuh', 120, 121, '45e0e1d7', true, true, false, '2030-01-07 12:01:20', '\x0a24080405300020ff01');
INSERT INTO public."Run" VALUES (6, 'GER_Gwt6K3eeoOXa', 'p-g4N0Dw_cnoqci5', 'eIYYCPtUuQmEChuh', 150, 151, '3a706d6d', true, false, false, '2030-01-08 12:01:22.5', '\x053001240a0402140a2aff01');
INSERT INTO public."Run" VALUES (7, 'IkPVlUCG7UTv9ryL', 'wV_b8foXwcYv4Srw', 'eIYYCPtUuQmEChuh', 150, 151, '63c71f3b', true, true, false, '2030-01-08 12:01:25', '\x0a2408040530003eff01');
INSERT INTO public."Run" VALUES (8, '__VGEO-OTVndYhGP', 'rekeYBvL1jzRMuB-', 'eIYYCPtUuQmEChuh', 150, 151, '55fdcf39', true, true, false, '2030-01-08 12:01:27.5', '\x1501051b012402380a0402040616ff01');
INSERT INTO public."Run" VALUES (9, 'SXyjzX7IzGZO2rpX', '3z4D4e6EQdUHWTYN', 'eIYYCPtUuQmEChuh', 150, 151, 'c43c60b2', true, true, false, '2030-01-08 12:01:30', '\x1a010a0f0804052806080204064eff01');
INSERT INTO public."Run" VALUES (10, 'totR6jY9dPbTAABK', '9ih4Q7PIfeTFHUdX', 'eIYYCPtUuQmEChuh', 200, 21, '0754b27e', NULL, true, false, '2030-01-08 12:01:30.334', '\x0801010308010102080502030401020208010201ff01');
INSERT INTO public."Run" VALUES (11, 'qTvloNiqN7RVvDu2', 'w2_1uzvzkpyAuTQu', 'eIYYCPtUuQmEChuh', 200, 21, '0754b27e', NULL, true, false, '2030-01-08 12:01:30.668', '\x0801010308010102080502030401020208010201ff01');
INSERT INTO public."Run" VALUES (12, 'nipDohQtf-eHAIkF', '6SIk6TrWU8KRHwpf', 'eIYYCPtUuQmEChuh', 199, 21, 'd2dd6b5f', NULL, true, false, '2030-01-08 12:01:31.002', '\x080101040801010208050203040102020801ff01');
INSERT INTO public."Run" VALUES (13, '0F4Z1Y6uM9W7h9ad', '9IEnzwzaBlL_H67P', 'eIYYCPtUuQmEChuh', 199, 21, 'd2dd6b5f', NULL, true, false, '2030-01-08 12:01:31.336', '\x080101040801010208050203040102020801ff01');
INSERT INTO public."Run" VALUES (14, 'BqMWkFc69P1NBgR4', '6MMd9S9AtbdUetQ-', 'eIYYCPtUuQmEChuh', 340, 21, '4a420457', NULL, true, false, '2030-01-08 12:01:31.67', '\x0102020108020101080202010803020108030201080101010801ff01');
INSERT INTO public."Run" VALUES (15, '2RPs5MtGyxvlSmfb', 'q8Ku6-fjyyG9DZu0', 'eIYYCPtUuQmEChuh', 169, 21, '4f053425', NULL, true, false, '2030-01-08 12:01:32.004', '\x01010805010108050101080502010801ff01');
INSERT INTO public."Run" VALUES (16, 'HnBNNyS3aYw5Z8bJ', '8i4PFcRSTcg01_61', 'eIYYCPtUuQmEChuh', 200, 21, '80045f15', NULL, true, false, '2030-01-08 12:01:32.338', '\x01060801020308040206ff01');
INSERT INTO public."Run" VALUES (17, 'VmvU7xcY1jJcyypm', 'tY2Fsp4Mqz8r1Ixk', 'eIYYCPtUuQmEChuh', 152, 21, 'c85d37b4', NULL, true, false, '2030-01-08 12:01:32.672', '\x08010101080602010801010408040102ff01');
INSERT INTO public."Run" VALUES (18, 'GgF4rpUBMiXpxtGF', 'lb17JGezOyz1V29B', 'eIYYCPtUuQmEChuh', 1526, 1201, 'baa5caf2', true, true, false, '2030-01-08 12:01:52.672', '\x0a01000e0101000e0b01000e0101000e0c01000e0201000e0d01000e0301000e0e01000e0101000e0f01000e0201000e1001000e0a01000e0301000e0b01000e1101000e0c01000e0101000e0d01001d0e01001d0f01001d0a01000e1001000e0b01000e1e01000e0c01000e1101000e0d01000e0a01000e0e01000e1f01000e0f01000e0101000e0b01000e1001000e0101000e0c01000e0101000e1101000e0d01000e010100201f01000e0e01000e0a01000e0101001a0b01001d0c01002c0d01003e0a01000e0e01000e0a01000e0b01000e0301000e0c01000e1e01000e0b01000e0d01000e0301000e0c01000e0301001d0e0100101e01000e0d01000e0a01000e0301000e0e01000e03010009ff01');
INSERT INTO public."Run" VALUES (19, 'BU4vSVu5C2pfe7KR', 'W_91gz87dq5Q9467', 'eIYYCPtUuQmEChuh', 1526, 1201, 'baa5caf2', true, true, false, '2030-01-08 12:02:12.672', '\x0a01000e0101000e0b01000e0101000e0c01000e0201000e0d01000e0301000e0e01000e0101000e0f01000e0201000e1001000e0a01000e0301000e0b01000e1101000e0c01000e0101000e0d01001d0e01001d0f01001d0a01000e1001000e0b01000e1e01000e0c01000e1101000e0d01000e0a01000e0e01000e1f01000e0f01000e0101000e0b01000e1001000e0101000e0c01000e0101000e1101000e0d01000e010100201f01000e0e01000e0a01000e0101001a0b01001d0c01002c0d01003e0a01000e0e01000e0a01000e0b01000e0301000e0c01000e1e01000e0b01000e0d01000e0301000e0c01000e0301001d0e0100101e01000e0d01000e0a01000e0301000e0e01000e03010009ff01');
INSERT INTO public."Run" VALUES (20, 'I1vhB6DnWizJBEDE', '58QWYN8j-os2-Kf0', 'eIYYCPtUuQmEChuh', 1917, 1201, 'a34aba2f', true, true, false, '2030-01-08 12:02:32.672', '\x0a01000e0101000e0b01000e0101000e0c01000e0201000e0d01000e0301000e0e01000e0101000e0f01000e0201001d0a01001d0b01001d0c01001d0d01001d0e01001d0f01001d0a01000e1e01000e0b01000e0a01000e0c01000e0101000e0d01000e0b01000e0e01000e1f01000e0f01000e0101000e0c01000e0101000e0d01000e0101000e0e01000e0a01000e0101000e0f01000e0301002c0b01001d0c01001d0d01001d0a01000e0e01000e1f01000e0f01000e0a01000e0101000e0b01001d0c01000e0b01000e0d01000e1e01000e0301000e0e01000e0c01000e0f01000e0301000e0a01000e0d01000e0301004a0b01000e1e01000eff01');
INSERT INTO public."Run" VALUES (21, '56XCTzi4cNyINvCl', 'Zc9DvIVK1KsrQIFs', 'eIYYCPtUuQmEChuh', 1917, 1201, 'a34aba2f', true, true, false, '2030-01-08 12:02:52.672', '\x0a01000e0101000e0b01000e0101000e0c01000e0201000e0d01000e0301000e0e01000e0101000e0f01000e0201001d0a01001d0b01001d0c01001d0d01001d0e01001d0f01001d0a01000e1e01000e0b01000e0a01000e0c01000e0101000e0d01000e0b01000e0e01000e1f01000e0f01000e0101000e0c01000e0101000e0d01000e0101000e0e01000e0a01000e0101000e0f01000e0301002c0b01001d0c01001d0d01001d0a01000e0e01000e1f01000e0f01000e0a01000e0101000e0b01001d0c01000e0b01000e0d01000e1e01000e0301000e0e01000e0c01000e0f01000e0301000e0a01000e0d01000e0301004a0b01000e1e01000eff01');
INSERT INTO public."Run" VALUES (22, '0reqDPIgOPINdF6w', 'ozaNdcF_6Pnak3PB', 'Qe-gCiN83CYcyuBO', 300, 301, 'a1a65367', true, true, false, '2030-01-08 12:02:57.672', '\x053001240a0402140a2c021c0420063c0a1cff01');
INSERT INTO public."Run" VALUES (23, 'o1X0g3eTRP8Mb_zD', 'Q2AeJxzEaxV_WEqS', 'kXxaM-PEJvcKraD5', 400, 401, 'd4999dd5', false, true, false, '2030-01-08 12:13:04.339', '\x053001240a0402140a2c021c0420063c0a50081c01100804ff01');
INSERT INTO public."Run" VALUES (24, 'ofoetxcwMNFHtIag', 'rULsrIJ3Fg4rSt99', 'kXxaM-PEJvcKraD5', 100, 101, 'b893b95c', true, false, false, '2030-01-08 12:13:06.006', '\x053001240a04020cff01');
INSERT INTO public."Run" VALUES (26, 'Opkp1K_oaG2SUuZx', 'X0UO-THbcEhhjHoo', 'Qe-gCiN83CYcyuBO', 600, 601, '0ce0a8ce', true, true, true, '2030-01-08 12:13:24.34', '\x053001240a0402140a2c021c0420063c0a50081c0110080405080a0804080114052001540504011c04040504ff01');
INSERT INTO public."Run" VALUES (27, 'NRgXJsiIprTJYBAZ', '7PWXwGki0DXN2QIf', 'fKVAEXwryG-cNIxR', 700, 701, '81a22a8d', true, true, false, '2030-01-08 12:13:41.007', '\x053001240a0402140a2c021c0420063c0a50081c0110080405080a0804080114052001540504011c04040510041c060402140604020406040a18ff01');
INSERT INTO public."Run" VALUES (28, 'lm4Z__QL4k49Ld7U', 'T_F4RRiaxa5Ey7Ha', 'K_SGoBflh7Txe80v', 900, 901, 'be135a71', true, true, false, '2030-01-08 12:14:18.364', '\x053001240a0402140a2c021c0420063c0a50081c0110080405080a0804080114052001540504011c04040510041c060402140604020406040a28020406580a50080cff01');
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/all', 0, 1526, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/all', 6, 23, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/all/live', 0, 1526, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/all/live', 6, 23, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/all/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/daily/2030-01-08', 0, 1526, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/daily/2030-01-08', 6, 23, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/daily/2030-01-08', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/daily/2030-01-08/live', 0, 1526, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/daily/2030-01-08/live', 6, 23, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/daily/2030-01-08/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/week/2030-01-07', 0, 1526, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/week/2030-01-07', 6, 23, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/week/2030-01-07/live', 0, 1526, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/week/2030-01-07/live', 6, 23, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/classic/1/week/2030-01-07/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/all', 0, 1917, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/all', 6, 29, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/all/live', 0, 1917, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/all/live', 6, 29, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/all/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/daily/2030-01-08', 0, 1917, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/daily/2030-01-08', 6, 29, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/daily/2030-01-08', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/daily/2030-01-08/live', 0, 1917, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/daily/2030-01-08/live', 6, 29, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/daily/2030-01-08/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/week/2030-01-07', 0, 1917, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/week/2030-01-07', 6, 29, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/week/2030-01-07/live', 0, 1917, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/week/2030-01-07/live', 6, 29, 1);
INSERT INTO public."ScoreCount" VALUES ('bungeoppang/overtime/1/week/2030-01-07/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 60, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 300, 2);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 400, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 500, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 600, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 700, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 900, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 0, 4200, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 0, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 4, 2);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 6, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 7, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 9, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 10, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 14, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 6, 65, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 12, 0, 4);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all', 12, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 60, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 100, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 300, 2);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 500, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 600, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 700, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 900, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 0, 4200, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 0, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 4, 2);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 7, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 9, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 10, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 14, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 6, 65, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 12, 0, 4);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/all/live', 12, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-07', 0, 120, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-07', 6, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-07/live', 0, 120, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-07/live', 6, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-07/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-08', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-08', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-08', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-08/live', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-08/live', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/daily/2030-01-08/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03', 0, 60, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03', 0, 300, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03', 6, 0, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03', 6, 4, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03/live', 0, 60, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03/live', 0, 300, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03/live', 6, 0, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03/live', 6, 4, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-03/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-31', 0, 4200, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-31', 6, 65, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-31', 12, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-31/live', 0, 4200, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-31/live', 6, 65, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2029-12-31/live', 12, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 300, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 400, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 500, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 600, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 700, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 0, 900, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 4, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 6, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 7, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 9, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 10, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 6, 14, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07', 12, 0, 4);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 100, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 300, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 500, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 600, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 700, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 0, 900, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 1, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 4, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 7, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 9, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 10, 0);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 6, 14, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/classic/1/week/2030-01-07/live', 12, 0, 4);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/all', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/all', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/all/live', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/all/live', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/all/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/daily/2030-01-08', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/daily/2030-01-08', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/daily/2030-01-08', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/daily/2030-01-08/live', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/daily/2030-01-08/live', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/daily/2030-01-08/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/week/2030-01-07', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/week/2030-01-07', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/week/2030-01-07/live', 0, 150, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/week/2030-01-07/live', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('printers/overtime/1/week/2030-01-07/live', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x24/1/all', 0, 152, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x24/1/all', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x24/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x24/1/week/2030-01-07', 0, 152, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x24/1/week/2030-01-07', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x24/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x6/1/all', 0, 200, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x6/1/all', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x6/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x6/1/week/2030-01-07', 0, 200, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x6/1/week/2030-01-07', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-24x6/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x24/1/all', 0, 169, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x24/1/all', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x24/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x24/1/week/2030-01-07', 0, 169, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x24/1/week/2030-01-07', 6, 2, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x24/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x6/1/all', 0, 340, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x6/1/all', 6, 5, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x6/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x6/1/week/2030-01-07', 0, 340, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x6/1/week/2030-01-07', 6, 5, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-6x6/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/all', 0, 200, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/all', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/daily/2030-01-08', 0, 200, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/daily/2030-01-08', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/daily/2030-01-08', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/week/2030-01-07', 0, 200, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/week/2030-01-07', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/classic-8x8/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/all', 0, 199, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/all', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/all', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/daily/2030-01-08', 0, 199, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/daily/2030-01-08', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/daily/2030-01-08', 12, 0, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/week/2030-01-07', 0, 199, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/week/2030-01-07', 6, 3, 1);
INSERT INTO public."ScoreCount" VALUES ('roguelike/overtime/1/week/2030-01-07', 12, 0, 1);
INSERT INTO public."Ticket" VALUES ('1sN0i-Tq1U_3con5', 'K_SGoBflh7Txe80v', 'roguelike', 'classic-6x7', 1, 4000000000, false, '2030-01-08 12:14:21.61', '2030-02-07 12:14:21.61');
INSERT INTO public."Ticket" VALUES ('3z4D4e6EQdUHWTYN', 'eIYYCPtUuQmEChuh', 'printers', 'overtime', 1, 4000000000, true, '2030-01-08 12:01:27.5', '2030-02-07 12:01:27.5');
INSERT INTO public."Ticket" VALUES ('58QWYN8j-os2-Kf0', 'eIYYCPtUuQmEChuh', 'bungeoppang', 'overtime', 1, 4000000000, false, '2030-01-08 12:02:12.672', '2030-02-07 12:02:12.672');
INSERT INTO public."Ticket" VALUES ('6MMd9S9AtbdUetQ-', 'eIYYCPtUuQmEChuh', 'roguelike', 'classic-6x6', 1, 4000000000, false, '2030-01-08 12:01:31.336', '2030-02-07 12:01:31.336');
INSERT INTO public."Ticket" VALUES ('6SIk6TrWU8KRHwpf', 'eIYYCPtUuQmEChuh', 'roguelike', 'overtime', 1, 4000000000, false, '2030-01-08 12:01:30.668', '2030-02-07 12:01:30.668');
INSERT INTO public."Ticket" VALUES ('7PWXwGki0DXN2QIf', 'fKVAEXwryG-cNIxR', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:13:29.34', '2030-02-07 12:13:29.34');
INSERT INTO public."Ticket" VALUES ('8i4PFcRSTcg01_61', 'eIYYCPtUuQmEChuh', 'roguelike', 'classic-24x6', 1, 4000000000, false, '2030-01-08 12:01:32.004', '2030-02-07 12:01:32.004');
INSERT INTO public."Ticket" VALUES ('8jvHarJo1NjA1GmY', 'eIYYCPtUuQmEChuh', 'printers', 'classic', 1, 4000000000, false, '2029-12-06 12:00:00', '2030-01-05 12:00:00');
INSERT INTO public."Ticket" VALUES ('9IEnzwzaBlL_H67P', 'eIYYCPtUuQmEChuh', 'roguelike', 'overtime', 1, 4000000000, true, '2030-01-08 12:01:31.002', '2030-02-07 12:01:31.002');
INSERT INTO public."Ticket" VALUES ('9ih4Q7PIfeTFHUdX', 'eIYYCPtUuQmEChuh', 'roguelike', 'classic-8x8', 1, 4000000000, false, '2030-01-08 12:01:30', '2030-02-07 12:01:30');
INSERT INTO public."Ticket" VALUES ('L9R4NMJ7vgyxQZdJ', 'eIYYCPtUuQmEChuh', 'printers', 'classic', 1, 4000000000, false, '2029-12-06 12:00:06', '2030-01-05 12:00:06');
INSERT INTO public."Ticket" VALUES ('Q2AeJxzEaxV_WEqS', 'kXxaM-PEJvcKraD5', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:02:57.672', '2030-02-07 12:02:57.672');
INSERT INTO public."Ticket" VALUES ('R7_DeLY7e-beQa7s', 'EhNvHU8l915opX7C', 'printers', 'classic', 1, 4000000000, false, '2030-01-04 12:00:08', '2030-02-03 12:00:08');
INSERT INTO public."Ticket" VALUES ('T_F4RRiaxa5Ey7Ha', 'K_SGoBflh7Txe80v', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:14:02.364', '2030-02-07 12:14:02.364');
INSERT INTO public."Ticket" VALUES ('V8Zbo9Gw-fGzzuAM', 'kXxaM-PEJvcKraD5', 'roguelike', 'classic-8x8', 1, 4000000000, false, '2030-01-08 12:14:02.007', '2030-02-07 12:14:02.007');
INSERT INTO public."Ticket" VALUES ('W_91gz87dq5Q9467', 'eIYYCPtUuQmEChuh', 'bungeoppang', 'classic', 1, 4000000000, true, '2030-01-08 12:01:52.672', '2030-02-07 12:01:52.672');
INSERT INTO public."Ticket" VALUES ('X0UO-THbcEhhjHoo', 'Qe-gCiN83CYcyuBO', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:13:14.34', '2030-02-07 12:13:14.34');
INSERT INTO public."Ticket" VALUES ('XKymZI1RdNk94S0R', 'eIYYCPtUuQmEChuh', 'printers', 'classic', 1, 4000000000, true, '2030-01-07 12:01:18', '2030-02-06 12:01:18');
INSERT INTO public."Ticket" VALUES ('Zc9DvIVK1KsrQIFs', 'eIYYCPtUuQmEChuh', 'bungeoppang', 'overtime', 1, 4000000000, true, '2030-01-08 12:02:32.672', '2030-02-07 12:02:32.672');
INSERT INTO public."Ticket" VALUES ('_03waWhXxXL2Vcba', 'eIYYCPtUuQmEChuh', 'printers', 'classic', 1, 4000000000, false, '2029-12-06 12:00:01', '2030-01-05 12:00:01');
INSERT INTO public."Ticket" VALUES ('dtcF9P8etne6hz-a', 'K_SGoBflh7Txe80v', 'roguelike', 'overtime', 1, 4000000000, true, '2030-01-08 12:14:21.642', '2030-02-07 12:14:21.642');
INSERT INTO public."Ticket" VALUES ('lb17JGezOyz1V29B', 'eIYYCPtUuQmEChuh', 'bungeoppang', 'classic', 1, 4000000000, false, '2030-01-08 12:01:32.672', '2030-02-07 12:01:32.672');
INSERT INTO public."Ticket" VALUES ('lel-a_VXGxRDuzgz', 'kXxaM-PEJvcKraD5', 'printers', 'classic', 1, 4000000000, true, '2030-01-08 12:13:54.507', '2030-02-07 12:13:54.507');
INSERT INTO public."Ticket" VALUES ('mf8lx49WB51bzpOq', 'K_SGoBflh7Txe80v', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:14:19.116', '2030-02-07 12:14:19.116');
INSERT INTO public."Ticket" VALUES ('ozaNdcF_6Pnak3PB', 'Qe-gCiN83CYcyuBO', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:02:52.672', '2030-02-07 12:02:52.672');
INSERT INTO public."Ticket" VALUES ('p-g4N0Dw_cnoqci5', 'eIYYCPtUuQmEChuh', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:01:20', '2030-02-07 12:01:20');
INSERT INTO public."Ticket" VALUES ('pi3qaMJnHTKyHhG2', 'kXxaM-PEJvcKraD5', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:13:47.007', '2030-02-07 12:13:47.007');
INSERT INTO public."Ticket" VALUES ('q8Ku6-fjyyG9DZu0', 'eIYYCPtUuQmEChuh', 'roguelike', 'classic-6x24', 1, 4000000000, false, '2030-01-08 12:01:31.67', '2030-02-07 12:01:31.67');
INSERT INTO public."Ticket" VALUES ('qhg9GTGH2Law9DUK', 'EhNvHU8l915opX7C', 'printers', 'classic', 1, 4000000000, true, '2029-12-06 12:00:06.5', '2030-01-05 12:00:06.5');
INSERT INTO public."Ticket" VALUES ('rULsrIJ3Fg4rSt99', 'kXxaM-PEJvcKraD5', 'printers', 'classic', 1, 4000000000, false, '2030-01-08 12:13:04.339', '2030-02-07 12:13:04.339');
INSERT INTO public."Ticket" VALUES ('rekeYBvL1jzRMuB-', 'eIYYCPtUuQmEChuh', 'printers', 'overtime', 1, 4000000000, false, '2030-01-08 12:01:25', '2030-02-07 12:01:25');
INSERT INTO public."Ticket" VALUES ('tY2Fsp4Mqz8r1Ixk', 'eIYYCPtUuQmEChuh', 'roguelike', 'classic-24x24', 1, 4000000000, false, '2030-01-08 12:01:32.338', '2030-02-07 12:01:32.338');
INSERT INTO public."Ticket" VALUES ('w2_1uzvzkpyAuTQu', 'eIYYCPtUuQmEChuh', 'roguelike', 'classic-8x8', 1, 4000000000, true, '2030-01-08 12:01:30.334', '2030-02-07 12:01:30.334');
INSERT INTO public."Ticket" VALUES ('wV_b8foXwcYv4Srw', 'eIYYCPtUuQmEChuh', 'printers', 'classic', 1, 4000000000, true, '2030-01-08 12:01:22.5', '2030-02-07 12:01:22.5');
INSERT INTO public._migrations VALUES ('0001-init');
SELECT pg_catalog.setval('public."Run_serial_seq"', 28, true);
ALTER TABLE ONLY public."BoardEntry"
    ADD CONSTRAINT "BoardEntry_pkey" PRIMARY KEY ("playerId", board);
ALTER TABLE ONLY public."Daily"
    ADD CONSTRAINT "Daily_pkey" PRIMARY KEY (day, game, variant);
ALTER TABLE ONLY public."Player"
    ADD CONSTRAINT "Player_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Report"
    ADD CONSTRAINT "Report_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Run"
    ADD CONSTRAINT "Run_pkey" PRIMARY KEY (serial);
ALTER TABLE ONLY public."ScoreCount"
    ADD CONSTRAINT "ScoreCount_pkey" PRIMARY KEY (board, shift, bucket);
ALTER TABLE ONLY public."Ticket"
    ADD CONSTRAINT "Ticket_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._migrations
    ADD CONSTRAINT _migrations_pkey PRIMARY KEY (name);
CREATE INDEX "BoardEntry_board_score_runSerial_idx" ON public."BoardEntry" USING btree (board, score DESC, "runSerial");
CREATE INDEX "BoardEntry_runSerial_idx" ON public."BoardEntry" USING btree ("runSerial");
CREATE UNIQUE INDEX "Player_caseKey_key" ON public."Player" USING btree ("caseKey");
CREATE UNIQUE INDEX "Player_lookKey_key" ON public."Player" USING btree ("lookKey");
CREATE UNIQUE INDEX "Player_tokenHash_key" ON public."Player" USING btree ("tokenHash");
CREATE INDEX "Report_playerId_idx" ON public."Report" USING btree ("playerId");
CREATE UNIQUE INDEX "Report_reporterId_playerId_runId_key" ON public."Report" USING btree ("reporterId", "playerId", "runId");
CREATE UNIQUE INDEX "Run_id_key" ON public."Run" USING btree (id);
CREATE INDEX "Run_playerId_serial_idx" ON public."Run" USING btree ("playerId", serial);
CREATE UNIQUE INDEX "Run_ticketId_key" ON public."Run" USING btree ("ticketId");
CREATE INDEX "Ticket_playerId_idx" ON public."Ticket" USING btree ("playerId");
ALTER TABLE ONLY public."BoardEntry"
    ADD CONSTRAINT "BoardEntry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;
ALTER TABLE ONLY public."BoardEntry"
    ADD CONSTRAINT "BoardEntry_runSerial_fkey" FOREIGN KEY ("runSerial") REFERENCES public."Run"(serial) ON UPDATE CASCADE ON DELETE RESTRICT;
ALTER TABLE ONLY public."Report"
    ADD CONSTRAINT "Report_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Report"
    ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Run"
    ADD CONSTRAINT "Run_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Run"
    ADD CONSTRAINT "Run_ticketId_fkey" FOREIGN KEY ("ticketId") REFERENCES public."Ticket"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Ticket"
    ADD CONSTRAINT "Ticket_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES public."Player"(id) ON UPDATE CASCADE ON DELETE RESTRICT;
