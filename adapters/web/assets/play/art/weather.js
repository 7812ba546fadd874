// The subjects of wind and rain, by the word of a card's name that calls for them.
import { person } from './draw.js';

export default {
  umbrella: `brown/3 M50 14v66c0 9-13 9-13 0; red M12 52C14 10 86 10 88 52q-9-8-19 0-10-8-19 0-9-8-19 0-10-8-19 0z; cream M50 20c-12 6-18 18-19 32q10-8 19 0z
    gold M60 31l11 3-3 10-11-3z; ink/0.8 M61 35l-4-1M69 40l4 1; sky/2 M14 64l-2 7M84 62l-2 7M72 76l-2 7`,
  barrel: `tan M30 34h40c7 18 7 38 0 56H30c-7-18-7-38 0-56z; =brown/1.2 M43 36c-2 18-2 36 0 53; slate/4 M27 48h46M27 76h46; brown o 50 34 20 6; sky o 50 34 17 4.5
    sky/2.5 M40 8l-2 8M54 14l-2 9M66 6l-2 8`,
  mitten: `cream/1.5 M31 76c0 18 38 18 38 0; =red M19 68V36c0-17 24-17 24 0v32zM20 60C6 54 6 40 14 42l8 8z; =white M17 66h28v11H17z; =white * 31 40 6; =white/1.5 M22 56l4-3 5 3 5-3 4 3`,
  barometer: `brass/3 o 50 14 5; brass o 50 52 34; cream o 50 52 28; ink/1.5 M28 52h4M34 36l3 3M50 28v5M66 36l-3 3M72 52h-4; red/2.5 M50 52l12-15; ink o 50 52 3; slate/1 M38 77l5-11-4-4 6-6`,
  straw: `brass o 50 62 43 15; gold o 50 59 42 14; gold M30 58c-2-36 42-36 40 0z; red M30 49q20 7 40 0v9q-20 8-40 0z; brass/1 M38 38q12 4 24 0M16 60q4 5 12 7M84 60q-4 5-12 7; white o 64 54 4`,
  shovel: `tan/4 M50 20v38; red/3 M42 8h16v6l-8 7-8-7z; silver M30 54h40l3 32H27z; grey/1.5 M40 60v22M50 60v22M60 60v22; white o 24 90 16 7, 52 91 20 7, 78 90 14 7; white * 18 30 5, 82 40 6`,
  chime: `cream/1 M50 2v14M30 22v10M43 22v10M57 22v10M70 22v10M50 22v58; tan o 50 20 26 5; silver/5 M30 34v24M57 34v38; teal/5 M43 34v31M70 34v28; red M50 78l7 9-7 9-7-9z; white~/2 M6 44h14M80 56h14`,
  oilskin: `gold M38 28h24l20 14 6 26-10 2-8-18 4 38H26l4-38-8 18-10-2 6-26z; brass M36 30c-4-26 32-26 28 0l-14 8z; ink o 50 24 8; brass/1.5 M50 38v52; ink o 55 50 1.8, 55 62 1.8, 55 74 1.8`,
  drizzle: `${person('teal')}; brown M36 46c-4-22 32-22 28 0l-4-9H40z; grey o 38 14 10 7, 52 11 12 9, 65 15 9 6; sky/1.6 M32 25l-2 6M70 25l-2 6M24 36l-2 6M78 38l-2 6; white M38 60l12 9 12-9-4 14H42z`,
  drummer: `${person('red', 'tan')}; navy M37 36l2-22h22l2 22z; gold * 50 24 5; white M30 76h40v18H30z; blue/2 M30 78l10 14 10-14 10 14 10-14; cream o 50 76 20 5
    =cream/2.5 M20 56l22 17; =tan o 23 59 4; white o 14 22 3, 84 18 3, 24 8 2, 88 40 2.5, 10 42 2`,
  gatherer: `${person('green')}; lime M34 42C34 18 62 16 74 20 68 24 66 32 66 42q-16-12-32 0z; cream M34 76h32c0 18-32 18-32 0z; sky o 50 76 16 3.5; =skin o 33 80 4; sky M82 44c8 10 6 16 0 16s-8-6 0-16zM16 30c6 8 5 12 0 12s-6-4 0-12z`,
  courier: `white~/2 M2 40h18M6 52h16M0 64h18; ${person('blue', 'tan')}; navy M35 39c0-18 30-18 30 0z; =white M37 35L20 20c-2 12 6 19 17 19z; brown/3 M36 63l26 28
    white M62 62l24-5 3 16-24 5z; red o 76 68 2.5; tan o 66 78 4`,
  skater: `${person('sky')}; =gold/4 M37 44q-6 10-3 22; white M35 39c0-22 30-22 30 0z; red o 50 20 5; red/6 M41 60q9 5 18 0; red/5 M58 61q14 4 28-8; silver/2 M26 94h44q6 0 6-5; white * 16 24 6, 84 26 5, 14 66 4`,
  knight: `sky o 50 92 40 6; ${person('grey')}; silver M35 56V40c0-20 30-20 30 0v16h-6V41H41v15z; blue M50 26c0-14 14-18 24-12-10 2-16 6-20 13z; silver/3 M80 30v46; gold/3 M74 70h12
    blue M18 62h26v14c0 10-8 14-13 17-5-3-13-7-13-17z; sky M31 67c7 9 6 15 0 15s-7-6 0-15z`,
  rainbow: `red/5 M8 62C8 0 92 0 92 62; gold/5 M13 62C13 7 87 7 87 62; teal/5 M18 62C18 14 82 14 82 62; violet/5 M23 62c0-41 54-41 54 0; ${person('white', 'tan')}
    bark M36 45c-3-22 31-22 28 0q-10-3-14-9-4 6-14 9z; red o 42 76 4; blue o 57 82 5; gold o 46 86 3`,
  bellfounder: `=gold M20 8L8 34h8l-4 18 16-26h-8z; ${person('slate')}; orange M38 49q12 8 24 0c0 20-24 20-24 0z; bark M36 38c2-14 26-14 28 0z
    gold M32 92c6-4 6-22 18-22s12 18 18 22z; brass/2 M36 87h28; ink o 50 94 3`,
  admiral: `sky/2 M14 14l-4 12M88 20l-4 12M10 50l-4 12M92 54l-4 12; ${person('navy', 'tan')}; navy M22 38c10-2 12-20 28-20s18 18 28 20z; gold/2 M23 38h54; white * 50 28 5
    =gold o 32 66 8 4; =gold o 45 74 1.8, 45 83 1.8; white/4 M62 66L38 91`,
  shepherd: `tan/3 M80 94V30c0-14 14-14 14-2; sky M31 62C24 16 76 16 69 62z; ${person('sky')}; white M38 49q12 8 24 0c0 16-8 22-12 27-4-5-12-11-12-27z; white/4 M36 40q14-16 28 0
    skin o 79 68 4; white * 14 20 7, 20 54 5, 66 10 4`,
  prince: `gold~/6 M2 64c20-14 10-40 34-48M98 70C80 60 92 30 68 14; ${person('orange', 'tan')}; white o 50 31 17 11; cream/1.5 M36 35q14-2 26-11; red o 50 31 3.5; gold M50 27c-5-10 0-17 6-21 0 8 0 14-6 21z
    gold/3 M38 62q12 18 24 0; teal o 50 72 3.5; wine/5 M29 87h42`,
};
