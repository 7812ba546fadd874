// The subjects of the night sky, by the word of a card's name that calls for them.
import { person } from './draw.js';

export default {
  comet: `teal M56 18C40 24 34 44 36 66h26c0-10 6-16 16-24z; white~ M60 26C48 36 44 50 45 66h8c0-14 6-22 17-30z; gold o 68 28 15; ink o 64 27 1.5, 73 27 1.5; ink/1.2 M65 33q3 3 7 0
    blue M26 58h46v22L49 91 26 80z; cream/1.2 M30 64h38M30 69v8l19 9 19-9v-8; white * 24 32 5, 86 54 4`,
  sheep: `ink/3.5 M34 68v14M44 70v14M58 70v14M66 68v14; white o 28 54 13, 38 42 13, 54 40 14, 66 52 13, 58 63 12, 40 63 13, 48 52 14; slate o 75 48 10 12, 63 44 6 3, 87 44 6 3
    white o 71 36 5, 79 36 5; white/1.2 M69 48q2 2 4 0M77 48q2 2 4 0; pink o 75 55 2 1.3`,
  astronomer: `${person('blue')}; white M39 51q11 8 22 0c0 14-7 20-11 24-4-4-11-10-11-24z; violet M34 38L44 8l20 29z; gold * 48 27 4, 90 12 7; brass/5 M57 44l12-8; gold/8 M70 35l11-8; skin o 68 42 4
    wine M8 100l42-22 42 22z; red/3 M8 99l42-21 42 21`,
  'ferryman|boat': `violet M34 70c0-16 2-22 6-26-4-18 18-22 18-4 4 8 6 18 6 30z; ink o 50 39 5 6; gold o 48 39 1, 52 39 1; tan/2.2 M72 22L60 92; violet/5 M54 52l12-2
    gold M8 46c14 28 70 28 84 0-2 52-82 52-84 0z; brass o 34 75 3, 58 78 2; cream/1.2 M72 22h8v5; white o 80 31 3.5 4.5`,
  moon: `white/1 M52 0v16; cream M58 14C8 10 2 88 58 88c10 0 20-6 25-14-28 8-40-8-38-18l8-3-8-7c0-14 4-24 13-32z; tan~ M58 14C8 10 2 88 58 88L28 68l-2-30z; ink/1.4 M33 43q4 4 8 0M36 62q4 4 9 2; white/1 M76 0v38; gold * 76 44 9`,
  bat: `orange o 50 48 30; =ink M46 46C34 30 18 28 3 38c7 4 9 10 8 17 7-3 12 0 14 8 8-4 14-2 21 6z; =slate/1 M44 48L12 52M44 50L26 61; slate o 50 58 9 14
    slate M39 26l8 9h6l8-9v18c0 12-22 12-22 0z; =gold o 45 43 2.2; =white M46 49h3l-1.5 4z`,
  kite: `white/1 M58 42C50 70 70 78 80 96; cream/1.5 M42 66C36 84 24 66 12 88; red M68 8L38 28l20 12zM58 40l22 6-38 20z; gold M68 8l12 38-22-6zM38 28l20 12-16 26z
    teal M31 70l10 8-9 2 6-11zM16 74l10 7-9 2 6-11z; white~/2 M12 24h16M6 34h18`,
  'firefly|jar': `sky~ M36 26h28v5c8 3 10 8 10 14v36q0 8-8 8H34q-8 0-8-8V45c0-6 2-11 10-14z; sky/1.8 M36 26v5c-8 3-10 8-10 14v36q0 8 8 8h32q8 0 8-8V45c0-6-2-11-10-14v-5; tan M33 17h34v10H33z
    gold~ o 42 48 8, 60 58 9, 42 74 8, 62 78 6, 84 26 6; gold o 42 48 3, 60 58 3.5, 42 74 3, 62 78 2.2, 84 26 2.2; white o 39 44 2.5 1.3, 63 53 2.5 1.3, 39 70 2.5 1.3`,
  'vane|weathervane|rooster': `brass/3 M50 50v42M20 64h58M38 78h24; gold M88 64l-13-7v14zM10 57h10l6 7-6 7H10l5-7z; gold o 50 78 4; orange M42 42C30 44 18 36 20 22c6 2 8 4 10 7-2-8 0-13 4-16 6 8 10 18 8 29z
    gold M34 34c10 4 18 2 22-2-2-20 16-18 14-6 4 18-8 27-20 27-9 0-15-8-16-19z; red o 60 14 3, 65 13 3, 70 29 2 3.5; orange M69 20l8 3-8 3z; ink o 65 21 1.3`,
  wish: `pink/4 M10 14l34 32; teal/4 M28 10l24 24; sky/4 M8 32l28 26; gold M62 36l8 16 18 3-13 13 3 18-16-8-16 8 3-18-13-13 18-3z
    ink/1.3 M54 62q2.5 2.5 5 0M65 62q2.5 2.5 5 0; wine o 62 69 2; white * 80 24 6, 22 72 5, 90 40 3`,
  'aurora|weaver': `teal~/13 M2 30C24 2 40 34 60 16s30-2 38 4; pink~/8 M2 42C24 16 40 46 62 28s28-2 36 4; white M50 27c-22 0-16 26-22 42h44c-6-16 0-42-22-42z; ${person('violet', 'tan')}
    white M36 44c0-20 28-20 28 0-10-2-16-6-18-10-2 4-4 8-10 10z; teal/3 M10 36c0 50 30 34 40 42s40 6 40-44; pink/2 M16 42c0 46 24 34 34 42s34 0 34-44; =tan o 30 75 4.5`,
  'eclipse|twins': `gold @ 38 46 32; orange o 38 46 21; gold o 38 46 19; silver o 64 58 24; navy o 66 58 22; ink/1.4 M26 42q3 3 6 0M37 40q3 3 6 0M30 51q5 4 10-1
    white/1.4 M56 55q3 3 6 0M70 55q3 3 6 0M61 65q5 4 10 0; white * 80 40 8`,
  cartographer: `${person('wine', 'tan')}; navy M30 36c4-18 36-18 40 0-14 3-26 3-40 0z; white M62 28c4-12 14-16 22-16-4 10-12 16-22 16z; =gold/1.2 o 45 45 4
    cream M18 64h64v28H18z; navy M22 67h56v22H22z; gold/1 M28 82l10-9 12 8 10-9 12 10; white * 28 82 3, 38 73 3, 50 81 3, 60 72 3, 72 82 3; =tan o 18 76 4.5`,
  bear: `navy M10 84V58c0-22 24-28 44-24l12-2c0-8 9-8 10 0l8 8 10 5-2 9-18 4-4 12 4 14H61l-7-16-20 1-6 7 3 8H18l-1-6-1 6z
    sky/1.5 M10 84V58c0-22 24-28 44-24l12-2c0-8 9-8 10 0l8 8 10 5-2 9-18 4-4 12 4 14H61l-7-16-20 1-6 7 3 8z
    gold/1 M16 56l9-9 10 1 9 3 3 10 15-1 2-13-20 4; white * 16 56 4, 25 47 4, 35 48 4, 44 51 4, 47 61 4, 62 60 4, 64 47 4; gold o 79 43 2.3`,
  dawn: `orange @ 50 40 35; gold o 50 40 24; ${person('white', 'tan')}; white M34 50C28 20 72 20 66 50c-2-10-8-15-16-16-8 1-14 6-16 16z; =pink/3 M38 64l-4 27
    gold~ o 50 78 15; orange o 50 78 9; gold o 50 78 6; =tan o 40 83 4.5; white * 14 20 6, 88 62 5`,
};
