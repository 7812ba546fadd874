const base = '/contrabbandieri';

export const paths = {
  map: base,
  market: `${base}/market`,
  cargo: `${base}/cargo`,
  missions: `${base}/missions`,
  leaderboards: `${base}/leaderboards`,
};

/** The map with a city chosen. @param {{id: string}} city */
export const cityPath = (city) => `${base}?city=${encodeURIComponent(city.id)}`;
