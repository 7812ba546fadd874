package domain

import (
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrRegionStated refuses a player's second statement of their region.
var ErrRegionStated = fault.New(fault.Conflict, "REGION_ALREADY_STATED", "the region has been stated: only support can change it")

const firstBirthYear = 1900

// countries has the codes of ISO 3166-1, and XK for Kosovo. A slip such as UK must not pass for a country.
var countries = strings.Fields(`
	AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY BZ
	CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO FR
	GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP
	KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY
	MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM
	PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ
	TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW`)

// Region is where a player lives and when they were born. The zero value has not been stated.
type Region struct {
	Country   string `json:"country"`
	BirthYear int    `json:"birth_year"`
}

// ParseRegion checks a region. The country may be in either letter case.
func ParseRegion(country string, birthYear int, now time.Time) (Region, error) {
	country = strings.ToUpper(country)
	if !slices.Contains(countries, country) {
		return Region{}, fault.InvalidField("country", "must be a code of ISO 3166 with two letters, such as GB or JP")
	}
	if birthYear < firstBirthYear || birthYear > now.Year() {
		return Region{}, fault.InvalidField("birth_year", "must be from %d to %d", firstBirthYear, now.Year())
	}
	return Region{country, birthYear}, nil
}

// StateRegion is the player's own statement, which they can repeat but not change.
func (p *Player) StateRegion(region Region) error {
	stated := p.Standing.Region
	if stated != (Region{}) && stated != region {
		return ErrRegionStated
	}
	p.Standing.Region = region
	return nil
}
