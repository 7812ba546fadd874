// The subjects of the forest, by the word of a card's name that calls for them.
export default {
  fox: `orange M55 88C88 92 96 60 80 38c0 18-22 20-25 50z; gold M80 38c7 9 9 18 8 26l-5-5-4 5-5-8c4-5 6-10 6-18z
    red M30 88c-2-18 4-30 14-36 12 6 20 18 18 36z; white M36 58h16l-8 22z; bark M35 80h6v9h-7zM47 80h6l1 9h-7z
    orange M24 16l14 13h12l14-13 1 22 5 8-26 17-26-17 5-8z; bark M27 23l8 8-8 4zM61 23l-8 8 8 4z
    white M18 46c10-3 20 2 26 14 6-12 16-17 26-14L44 64z; ink o 35 43 1.8, 53 43 1.8, 44 61 3 2.2; gold * 76 26 4, 88 32 2.5`,
  acorn: `=bark/4 M43 76v12h-5; tan M30 42h40c2 22-8 34-20 40-12-6-22-18-20-40z; brown M25 45c0-26 50-26 50 0z; bark/4 M50 26q0-7 5-10
    bark/1.2 M31 38l7-8M39 42l12-14M50 42l10-12M61 42l6-7; =ink o 43 53 1.8; ink/1.3 M46 60q4 3 8 0
    silver M78 62V26l3-7 3 7v36z; gold/3 M75 62h12M81 62v9; red M14 54h22v12c0 8-6 12-11 15-5-3-11-7-11-15z; gold * 25 65 7`,
  toad: `=pine o 25 76 12 11; lime o 50 66 28 22; cream o 50 77 17 11; =lime o 35 45 9; =gold o 35 44 5.5; =ink o 35 44 4 2
    pine/1.8 M31 59q19 10 38 0; =green/5 M34 72l-2 14-6 2M32 86l5 3; green o 45 43 5, 52 40 6, 57 44 4; white/1.2 M52 36v-8; pink o 52 26 3; =green o 27 62 2`,
  moth: `=cream M48 44C36 22 14 18 8 26c-1 18 14 30 40 28z; =orange M48 54C30 52 18 62 23 74c8 10 22 0 25-20z; =tan o 25 35 6; =white o 25 35 2.5
    =cream o 32 67 3; gold~ o 50 66 17; gold o 50 64 7 15; white o 50 66 3 8; brown o 50 45 7 8, 50 36 5; =cream/1.5 M48 32q-2-12-11-14`,
  hare: `=tan M46 44C32 34 31 12 37 6c9 6 12 22 9 38z; =pink M43 36c-6-7-7-17-5-22 4 5 6 13 5 22z; tan o 50 75 19 15, 50 50 15 14; cream o 50 78 10 11, 50 56 7 5
    =ink o 43 48 1.9; wine o 50 53 2 1.4; =cream o 37 88 8 3.5; =pine/2 M30 90C10 86 20 66 10 56M17 74l6-5M16 68l-7 1; =violet o 10 55 4, 24 67 3, 8 70 3`,
  pig: `=pink M24 22c12-2 18 4 20 12L26 46z; =red~ M28 27l10 6-10 7z; pink o 50 72 26 17, 50 52 26 23; red~ o 50 59 12 9; =wine o 46 59 1.8 3; =ink o 38 47 2
    bark o 50 83 10 8, 43 85 6, 57 85 6; tan o 46 81 1, 54 84 1, 50 88 1; =pink o 35 85 6 5; gold * 72 80 4, 26 76 3`,
  dormouse: `brown o 50 84 34 7; orange o 52 62 27 24; tan/13 M76 66C74 86 44 86 32 78; orange o 30 42 8, 50 39 8; pink o 30 42 4.5, 50 39 4.5
    cream o 39 58 16 14; ink/1.5 M29 56q3 3 6 0M42 56q3 3 6 0; wine o 38 64 2; white/2 M62 26h7l-7 8h7M76 12h9l-9 10h9`,
  pinecone: `=bark/4 M43 76v12h-5; brown o 46 56 21 27; tan/2.5 M28 58q6 8 12 0 6 8 12 0 6 8 12 0M33 67q6 8 13 0 7 8 13 0M40 76q6 6 12 0
    white o 39 48 4, 53 48 4; ink o 40 48 1.8, 54 48 1.8; silver M27 41c2-22 36-22 38 0z; red M46 25c-2-12 10-14 15-9-7 0-10 3-11 9z
    cream/2.5 M76 90V28; silver M76 10l6 15-6 5-6-5z; bark/4 M65 60l11-3`,
  snail: `cream M8 87c12-8 40-8 56-14 2-10 0-22 10-22 12 0 10 36-6 36z; cream/2.5 M72 54l-4-13M78 54l5-13; ink o 68 40 2.2, 83 40 2.2; ink/1.2 M73 62q3 3 6 0
    orange o 41 60 23; wine/2.5 M41 60c6-1 6 8-1 8-12 0-11-18 1-18 20 0 18 27 0 27; sky/2 M22 16l-3 8M42 12l-3 8M60 20l-3 8M80 14l-3 8M30 28l-2 5M14 38l-2 6`,
  owl: `brown M26 14l14 8h20l14-8v42c0 30-48 30-48 0z; =bark M26 44c-8 14-4 26 6 32 4-12 2-22-6-32z; cream o 50 62 14 15; tan/1.5 M42 58l3 3 3-3M52 58l3 3 3-3M47 66l3 3 3-3
    =white o 39 37 10; =gold/2 o 39 37 10; =ink o 40 37 4; orange M46 43h8l-4 9z; red M22 77h54v7H22z; blue M26 84h56v7H26z; white M26 79h50v3H26zM26 86h50v3H26z; =gold/2.5 M40 74v4M44 74v4`,
  badger: `slate M22 92c0-40 56-40 56 0z; =slate o 30 26 7; =white o 30 26 3; white M50 20c34 0 30 30 0 48-30-18-34-48 0-48z
    =ink M38 22l7-1 1 38C34 48 30 34 38 22z; =white o 40 41 1.8; ink o 50 64 5 4; silver/3 M44 78v-2a6 6 0 0 1 12 0v2; gold M39 78h22v15H39z; ink o 50 85 2 3.5; =grey o 35 83 6`,
  mushroom: `=cream M15 64h14l2 24H13z; =orange M6 66c0-24 32-24 32 0z; =white o 17 57 2.5, 27 59 2; =ink o 22 78 2 3, 18 71 1, 26 71 1
    white M40 46h20l3 43H37z; red M24 48c0-38 52-38 52 0z; white o 40 34 4, 56 29 3.5, 64 40 3; =ink o 45 57 1.5; wine o 50 67 4 6
    gold/1.5 M17 30V18l7-2M83 28V15l7 3; gold o 14.5 30 3 2.3, 80.5 28 3 2.3`,
  wolf: `white o 70 26 15; slate M20 90c0-18 4-30 10-40l-9-13 14 2 2-4 21-21 4 6-7 11 11-6 1 5C58 40 58 46 62 56l-4-1c8 12 10 22 10 35z
    silver M67 30C58 40 58 46 62 56l-4-1c5 8 6 14 5 22L48 54c0-10 8-18 19-24z; gold o 44 35 1.8; ink o 59 16 2.4; white~/6 M6 76h40M36 85h56M66 66h24`,
  oak: `brown M38 42h24l1 26 13 16 7 1v6H69L51 76 38 91H22v-5l8-2 8-18z; =brown/5 M40 58l-16-2-7-9; pine o 26 34 15, 74 34 15; green o 38 24 17, 62 24 17, 50 32 16, 50 16 13
    lime o 36 18 6, 58 13 5, 72 30 4; =gold o 44 55 2.5; bark/1.8 M44 64q6 4 12 0; gold o 26 36 2, 48 28 2, 64 34 2, 42 38 2`,
  stag: `gold o 50 24 11; =white/3 M44 42C30 36 22 26 22 8M33 35l-17-2-6-7M26 26l9-8V9M23 19l-9-5; tan M36 62h28l8 30H28z; white M42 70h16l-8 20z
    =tan M40 46l-18-4c2 10 10 12 18 11z; orange M37 42q13-7 26 0c2 14-5 22-7 31H44c-2-9-9-17-7-31z; =ink o 43 53 1.8; cream o 50 70 7 6; ink o 50 69 3.5 2.5; white * 50 45 4`,
};
