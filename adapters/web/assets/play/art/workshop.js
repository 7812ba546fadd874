// The subjects of the workshop, by the word of a card's name that calls for them.
import { person } from './draw.js';

export default {
  mouse: `gold/3 M56 52V38; gold/3 o 50 33 5, 62 33 5; grey/2 M80 76c16-2 2-22 14-26; silver M10 76c14-22 30-28 46-28s26 12 26 30H14z; grey o 34 50 10; pink o 34 50 6
    ink o 25 66 2, 34 81 7, 68 81 7; gold o 34 81 2.5, 68 81 2.5; red o 10 75 3; grey/1.2 M50 50v26; slate o 55 58 1, 55 65 1, 55 72 1`,
  screw: `silver M41 40h18v36l-9 16-9-16z; slate/2.5 M39 54l22-5M39 63l22-5M39 72l22-5M43 80l15-4; silver M25 42c0-34 50-34 50 0z; slate M47 16h6v9h-6z
    =white o 41 33 4.5; =ink o 42 32 2; ink/1.2 M47 39q3-2 6 0; gold/3 M77 20c0-9 13-9 12 0 0 5-6 4-6 10M83 37v.1; sky o 34 40 1.5 2.5`,
  'oil|imp': `red/3 M30 60C8 54 10 80 28 78; brass M64 66l22-38 4 2-18 48z; ink M89 35c6 9 3 12 0 12s-6-3 0-12z; =white M36 48l-3-17 12 12z
    red M26 88c0-60 48-60 48 0z; brass M24 83h52v6H24zM44 38h12v7H44z; =gold M36 58l11 4c-2 7-11 5-11-4z; ink M39 71q11 5 22 0c-4 11-18 11-22 0z; =white M43 72l4 1-2 4z`,
  duck: `silver/3 M38 56l-6-14; silver/3 o 25 39 5, 36 34 5; gold M12 52c14 8 30 6 42 2h20c8 20-6 28-28 28S14 70 12 52z; gold o 66 40 15; orange M78 38l16 4-15 7z; ink o 70 37 2
    brass M32 62h26c-2 16-22 14-26 0z; red o 34 83 7, 62 83 7; white o 34 83 2, 62 83 2`,
  'sweeper|soot': `tan/2.5 M82 92V34; ink/1.5 M82 26l-13-4M82 26l13-4M82 26l-8-11M82 26l8-11M82 26V11M82 26l-12 5M82 26l12 5; ${person('slate')}
    ink M38 34l-2-22h28l-2 22h7v4H31v-4z; red M38 29h24v4H38zM40 59q10 6 20 0v6l-7 2 3 12h-7l-1-12-8-2z; ink~ o 57 50 4 3; gold o 44 76 1.5, 44 84 1.5; skin o 81 72 4.5`,
  beetle: `=ink/3 M34 48l-13-6-3-10M32 60H18l-7 7M35 72l-12 7-1 10M46 26c-10-6-8-14-3-17; bark o 50 30 9 8; brown o 50 42 16 10; =orange M49 46H32c-6 22 2 38 17 42z
    =gold/2 M37 53q-2 12 2 20; =teal o 44 60 2, 44 74 1.5, 45 28 1.8`,
  glider: `white~/1.8 M8 88c22 4 30-8 20-13s-14 10 8-9; white M10 42l82-26-26 56-19-14-10 13-4-21z; silver M33 50l59-34-45 42-10 13z; grey M47 58l5 4-15 9z; red/2 M66 58l9-19`,
  'kettle|golem': `white~ o 12 26 6, 19 15 8; =slate/8 M39 76v11h-4; slate/4 M34 38c-2-28 34-28 32 0; teal M28 66C14 62 18 46 8 40l8-3c8 8 6 14 16 14z; teal M24 78c-4-56 56-56 52 0z
    slate/7 M75 56l11 8v9; slate M23 74h54v6H23z; brass o 50 37 11 3, 50 32 3.5; =ink o 41 53 5; =gold o 41 53 3; ink/2 M42 66h16M46 64v4M54 64v4`,
  key: `gold/7 o 50 27 14; gold/7 M50 42v44; gold M52 68h18v6h-7v5h7v7H52z; brass/3 M43 48h14; brass * 50 27 7; white/1.2 M37 33L24 46; white M22 44l8 6-10 20-13-7z; red/1.5 M20 54l-5 9; white * 76 20 6`,
  heron: `brass/2.5 M44 64v26h7M52 64l10 10-14 3; silver/6 M60 52c16-10-12-22 0-34; silver M14 68c10-24 34-30 50-18-2 18-26 20-50 18z; silver o 63 17 7 6; gold M68 14l24 6-24 1z
    navy/2 M60 13l-14 2; ink o 64 16 1.4; brass @ 48 55 11; gold @ 33 61 7; ink o 48 55 3, 33 61 2`,
  'blower|glass': `${person('green')}; brown M39 68h22l3 24H36z; bark M36 41c-2-20 30-20 28 0-8-7-20-7-28 0z; =sky o 44 34 3.5; silver/2.5 M51 52l26-14; skin o 64 47 4
    gold~ o 82 32 17; orange o 82 32 11; gold o 81 33 7; white/1.5 M82 24q6 1 7 7; teal M12 66h8v6c10 8 6 18-4 18S2 80 12 72z`,
  magnet: `red M20 54V42c0-40 60-40 60 0v12H62V42c0-16-24-16-24 0v12z; =silver M20 54h18v11H20z; ink M27 21h46l4 11H23z; =white o 41 26 4 2.5; =ink o 42 26 1.5
    =sky/1.5 M22 70l3 4M36 70l-2 4; gold o 29 82 6, 53 84 5; brass * 29 82 4, 53 84 3; silver @ 73 80 8; slate o 73 80 2.5`,
  puppet: `white~/1 M20 0v18M50 0v6M82 0v12; tan/4.5 M42 50L28 48l-7-13M58 50l15-6 7-14M45 68l-9 9 2 12h-5M55 68l13 6 6 11 4-2; red M40 45h20l3 20H37z; green M37 64h26v8H37z
    cream o 50 33 11; white M39 27l14-17 8 17z; tan/3 M51 35l14-2; ink o 45 32 1.4, 53 31 1.4; ink/1 M45 38q3 3 7 1; gold o 50 52 1.5, 50 59 1.5; brown o 28 48 2.5, 73 44 2.5, 36 77 2.5, 68 74 2.5`,
  'hour|clock': `gold @ 50 52 41; brass o 50 52 32; navy o 50 52 28; =cream o 38 31 1.3, 29 40 1.3, 26 52 2, 29 64 1.3, 38 73 1.3; cream o 50 76 2
    gold/2.2 M42 32l3-2v12M50 30h7l-4 5c7 0 5 9-3 6; white/2.5 M50 56V46M50 56l15 8; red o 50 56 3.5; white * 14 16 6, 88 86 5`,
  dragon: `brass M46 58C40 36 28 22 6 18c6 8 6 14 4 20 8 0 10 4 10 12 8-2 12 2 14 10z; bark~/1.2 M44 56L10 22M44 56L14 38; gold/7 M38 80C20 90 8 80 14 68; orange M14 60l6 11H8z
    gold M30 76c0-18 20-18 24-28 2-6-4-10-2-18l-6-15 13 9 3-11 5 13 17 7v7l-15 2c8 16 4 30-5 36l5 10H58l-4-7-10 1 2 6H34z; cream/3 M66 48c3 10 1 20-6 27; red o 66 31 2.2
    brass @ 45 71 8; bark o 45 71 2; orange M84 41c12 2 14 14 10 24-2-6-4-6-7-4 1-8-5-10-3-20z`,
};
