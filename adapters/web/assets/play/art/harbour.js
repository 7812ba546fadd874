// The subjects of the harbour, by the word of a card's name that calls for them.
import { person } from './draw.js';

export default {
  cat: `bark M26 76h48v20H26z; cream/2.5 M26 85h48M26 90h48; orange/6 M62 73c20 2 22-14 16-22; orange M33 77c-2-18 5-30 17-30s19 12 17 30z; white o 50 66 7 11
    orange M32 14l12 9h12l12-9v24c0 20-36 20-36 0z; =pink M35 20l6 5-6 4z; =lime o 42 36 3.5; =ink o 42 36 1.2 3; wine M47 42h6l-3 3z; =white/1 M38 43l-13-2M38 46l-12 3; brown/1.8 M46 25v4M50 24v6M54 25v4`,
  gull: `orange/2.5 M42 70v17h6M52 70v17h6; white M8 50c16 4 34 0 42-6-2-28 26-28 24-4 0 26-12 34-28 34C30 74 18 62 8 50z; grey M14 52c14 0 32-6 42 0-2 18-28 16-42 0z; ink M6 47l16 5-2 7z
    ink/5 M54 32h17; white o 65 32 1.6; gold M72 32l18 4-17 5z; teal M85 38c8 6 6 16 1 21l5 7H79l5-7c-5-6-6-15 1-21z; ink o 85 44 1`,
  hermit: `red/3.5 M40 76l-6 12M50 76l-2 12M60 76l2 12; red o 32 72 14 9, 14 72 7 6; red/2 M25 66l-3-12M32 65V53; white o 22 52 3.5, 32 51 3.5; ink o 21 52 1.5, 31 51 1.5
    cream M38 78c-4-20 2-34 10-40h32c10 14 10 30 0 40z; brown M72 18h6v14h-6z; wine M42 40l22-24 22 24z; brown M54 78V64a7 7 0 0 1 14 0v14z; gold o 64 47 4.5, 78 60 3.5, 65 70 1`,
  rope: `${person('white')}; blue/2.5 M35 68h30M31 76h38M29 84h42; red M36 39c0-20 28-20 28 0z; white o 50 22 3.5
    tan/4 o 68 74 12 15, 72 75 12 15; tan/4 M62 62C40 70 16 84 14 50; cream/1 o 68 74 12 15; skin o 19 68 4.5`,
  sardine: [[30, 26], [10, 50], [34, 72]].map(([x, y]) => `
    silver M${x} ${y - 7}l10 6c14-13 34-11 46 1-12 12-32 14-46 1l-10 6 3-7z; navy M${x + 10} ${y - 1}c11-10 26-11 37-6z
    ink o ${x + 47} ${y} 1.6; red M${x + 39} ${y - 7}l8-12 2 14z; gold o ${x + 47} ${y - 19} 2`).join(';'),
  anchor: `orange/5 o 50 17 7; orange/7 M50 26v58M34 35h32M20 62c4 30 56 30 60 0; =orange M13 68l4-18 14 13z; brown o 50 48 2.5 4, 36 79 3 2, 62 35 3 2, 72 73 2 3
    cream/2.5 M44 17C20 22 30 48 50 50s14 16-4 18; lime/2 M66 37q-3 7 1 12`,
  bottle: `teal M14 66l32-28c6-5 12-5 18-6l10-9 9 10-10 9c-2 6-3 12-8 16L34 86c-6 4-24-14-20-20z; tan M75 24l7-6 7 8-7 6z
    white M25 67l26-22 8 10-26 22z; red/3 M39 56l7 9; white~/2.5 M21 62l24-21; sky/3 M6 82q8-7 16 0t16 0 16 0 16 0 16 0`,
  mender: `silver o 50 26 7, 50 40 15; ${person('wine')}; silver M36 42c0-18 28-18 28 0-8-2-11-5-14-8-3 3-6 6-14 8z
    cream/1.3 M16 66q34 14 68 0M16 66l14 28M28 70l16 24M42 73l16 21M56 73l14 21M70 70l8 12M84 66L70 94M72 70L56 94M58 73L42 94M44 73L30 94M30 70l-8 12; =skin o 18 66 4.5; orange o 34 73 3, 66 73 3`,
  crab: `sky~ o 50 84 40 8; =red/3.5 M32 68l-14 3-4 10M34 73l-9 6-1 8M32 60L20 46; =red M22 48C6 46 6 26 16 20l3 14 9-11c8 10 4 22-6 25z
    =red/2.5 M43 54V44; red o 50 65 23 15; orange o 50 71 15 7; =white o 43 42 4.5; =ink o 44 42 2; ink/1.5 M45 62q5 4 10 0`,
  lighthouse: `=gold~ M50 26L0 10v32z; slate o 50 92 30 9; white M41 36h18l6 52H35z; red M40 46h20l1 11H39zM37.5 68h25l1.3 11H36.2z; gold M42 20h16v14H42z; red M38 21l12-12 12 12z
    ink/2.5 M37 35h26; ink o 50 26 2.5, 50 33 4; ink M46 88v-6a4 4 0 0 1 8 0v6z`,
  octopus: `=violet/7 M38 62C22 70 12 60 15 46M42 66C36 82 22 84 16 77M47 68q0 18-9 21; violet o 50 50 19 21; =white o 42 52 5; =ink o 42 50 2.3; ink/1.5 M46 61q4 3 8 0
    pink o 44 36 2, 53 34 1.5, 58 39 2; gold o 16 32 5.5, 66 13 5.5; red o 34 13 5.5; teal o 84 32 5.5`,
  'pearl|diver': `${person('teal', 'tan')}; ink M36 44c-2-22 30-22 28 0-6-8-22-8-28 0z; =sky~ o 44 45 5; =gold/1.8 o 44 45 5; pink M30 80c0-20 40-20 40 0z; wine~/1 M50 80L38 69M50 80V66M50 80l12-11
    pink M28 82h44c-4 14-40 14-44 0z; white o 50 78 7; sky/1.2 o 74 34 4, 81 22 3, 74 13 2, 24 30 2.5`,
  'pilot|storm': `slate o 24 18 14 7, 40 14 13 8, 76 18 15 7; gold M80 22l-9 16h6l-4 14 14-19h-7l5-11z; ${person('gold')}; gold M31 42l6-7c2-15 24-15 26 0l6 7c-12-5-26-5-38 0z
    bark/3 M50 66v32M32 84h36M37 71l26 26M63 71L37 97; brown/4 o 50 84 13; brass o 50 84 4; sky/1.5 M18 34l-3 8M26 42l-3 8M14 52l-3 8`,
  whale: `cream o 42 47 22 8; brown/3 M42 42q-2-12 3-20; green M45 22c-8-8-16-4-19 3 7-3 12-3 19-3 0-10 8-12 14-9-6 1-10 4-14 9 8-3 15 0 17 7-6-4-10-6-17-7z; white M49 36h9v8h-9z; red M47 37l6.5-6 6.5 6z
    navy M6 66c0-26 54-24 66-4 6 2 10-4 10-12-6-2-9-7-8-13l11 6 11-6c1 7-2 12-7 14 0 26-22 36-48 36C20 87 6 80 6 66z; sky M8 73c16 5 40 3 54 11-20 6-48 4-54-11z; white o 26 65 2.5; blue M40 72q14 0 14 13-12-2-14-13z`,
  queen: `teal M50 26c-24 0-18 26-30 44 10 8 50 8 60 0-12-18-6-44-30-44z; ${person('navy')}; teal M36 44c0-20 28-20 28 0-8-2-12-6-14-10-2 4-6 8-14 10z; gold M36 32l-3-17 10 8 7-13 7 13 10-8-3 17z
    white o 33 14 2.3, 50 9 2.3, 67 14 2.3, 40 64 2, 44 68 2, 50 70 3, 56 68 2, 60 64 2; gold/2.5 M85 92V30M78 32v8q7 8 14 0v-8; white/3 M8 90q7-7 14 0t14 0 14 0 14 0 14 0`,
};
