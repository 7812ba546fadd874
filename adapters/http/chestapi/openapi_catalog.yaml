paths:
  /catalog:
    get:
      operationId: catalog
      tags: [Catalog]
      summary: The current catalog with its version, less what has not started
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}
        "304": {description: The ETag in If-None-Match still holds.}
        default: {$ref: "#/components/responses/Error"}
  /catalog/cards:
    get:
      operationId: cards
      tags: [Catalog]
      summary: List the cards
      parameters:
        - {$ref: "#/components/parameters/NamesLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Card"}}}}
        "304": {description: The ETag in If-None-Match still holds.}
        default: {$ref: "#/components/responses/Error"}
  /catalog/currencies:
    get:
      operationId: currencies
      tags: [Catalog]
      summary: List the currencies, gold first
      parameters:
        - {$ref: "#/components/parameters/NamesLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Currency"}}}}
        default: {$ref: "#/components/responses/Error"}
  /catalog/chests:
    get:
      operationId: chests
      tags: [Catalog]
      summary: List the chests on sale
      parameters:
        - {$ref: "#/components/parameters/NamesLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Chest"}}}}
        default: {$ref: "#/components/responses/Error"}
  /catalog/chests/{chestId}/odds:
    get:
      operationId: chestOdds
      tags: [Catalog]
      summary: A chest's published odds
      parameters:
        - {name: chestId, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChestOdds"}}}
        "404":
          description: CHEST_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /catalog/chests/{chestId}/disclosure:
    get:
      operationId: chestDisclosure
      tags: [Catalog]
      summary: Every chance of a chest on sale, computed from the rules that roll
      parameters:
        - {name: chestId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/NamesLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Disclosure"}}}
        "404":
          description: CHEST_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /catalog/versions/{version}:
    get:
      operationId: catalogVersion
      tags: [Catalog]
      summary: A published catalog, less what has not started
      parameters:
        - {name: version, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}
        "304": {description: The ETag in If-None-Match still holds.}
        "404":
          description: CATALOG_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "429":
          description: RATE_LIMITED, when this instance has rebuilt too many old catalogs
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    Catalog:
      type: object
      required: [gold_initial, rarities, cards, chests]
      properties:
        version: {type: string, description: "Only at /catalog."}
        <<: &catalog
          gold_initial: {type: integer, format: int64}
          daily_gold: {type: integer, format: int64}
          rarities: {type: array, items: {$ref: "#/components/schemas/Rarity"}}
          cards: {type: array, items: {$ref: "#/components/schemas/Card"}}
          chests: {type: array, items: {$ref: "#/components/schemas/Chest"}}
          currencies: {type: array, items: {$ref: "#/components/schemas/Currency"}, description: "Those beside gold."}
          offers: {type: array, items: {$ref: "#/components/schemas/Offer"}}
          restrictions: {type: array, items: {$ref: "#/components/schemas/Restriction"}}
    Currency:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
        names: {$ref: "#/components/schemas/Names"}
        initial: {type: integer, format: int64, nullable: true, description: "The balance of a new player."}
        cap: {type: integer, format: int64, nullable: true, description: "The balance past which income is dropped."}
    Names:
      type: object
      description: By language tag, such as ja or pt-BR.
      additionalProperties: {type: string}
    Offer:
      type: object
      description: An offer without a cost or products is free, and needs a limit.
      required: [id, name, gives]
      properties:
        id: {type: string}
        name: {type: string}
        names: {$ref: "#/components/schemas/Names"}
        cost: {$ref: "#/components/schemas/Amounts"}
        gives: {$ref: "#/components/schemas/Bundle"}
        limit: {$ref: "#/components/schemas/PurchaseLimit"}
        available_from: {type: string, format: date-time, nullable: true}
        available_until: {type: string, format: date-time, nullable: true}
        allow_profit: {type: boolean, nullable: true}
        products: {$ref: "#/components/schemas/Products"}
    Products:
      type: object
      description: An offer's product id in each shop that sells it for real money.
      properties:
        apple: {type: string}
        google: {type: string}
        studio: {type: string}
    Restriction:
      type: object
      description: It bounds the paid currency that is spent in a UTC month, by players who meet all of its conditions.
      required: [paid_per_month]
      properties:
        countries: {type: array, items: {type: string}}
        under_age: {type: integer, nullable: true}
        paid_per_month: {$ref: "#/components/schemas/Amounts"}
    Bundle:
      type: object
      properties:
        currencies: {$ref: "#/components/schemas/Amounts"}
        cards: {$ref: "#/components/schemas/Amounts"}
    PurchaseLimit:
      type: object
      description: How often one player can open a chest or buy an offer.
      required: [count, per]
      properties:
        count: {type: integer}
        per: {type: string, description: "day, week (from Monday), month or ever; in UTC."}
    Rarity:
      type: object
      description: conversion is paid beside conversion_gold. Without craft_cost its cards cannot be crafted, and without sell_for not sold.
      required: [id, conversion_gold]
      properties:
        id: {type: string}
        conversion_gold: {type: integer, format: int64}
        max_copies: {type: integer, nullable: true, minimum: 1, maximum: 255, description: "1 if absent."}
        conversion: {$ref: "#/components/schemas/Amounts"}
        craft_cost: {$ref: "#/components/schemas/Amounts"}
        sell_for: {$ref: "#/components/schemas/Amounts"}
        allow_profit: {type: boolean, nullable: true}
    Card:
      type: object
      required: [id, name, rarity]
      properties:
        id: {type: string}
        name: {type: string}
        rarity: {type: string}
        set: {type: string}
        image: {type: string}
        sets: {type: array, items: {type: string}, description: "Only for a card that was given them. set is the first."}
        names: {$ref: "#/components/schemas/Names"}
        attributes: {type: object, additionalProperties: {type: string}, description: "The game's own. No rule reads them."}
    Chest:
      type: object
      description: A chest that is priced in another currency has cost, and a cost_gold of 0. bonus is paid with each open.
      required: [id, name, cost_gold, cards_per_open, weights]
      properties: &chest
        id: {type: string}
        name: {type: string}
        cost_gold: {type: integer, format: int64}
        cards_per_open: {type: integer, format: int64}
        weights: {type: object, additionalProperties: {type: number}}
        sets: {type: array, items: {type: string}}
        guarantees: {type: array, items: {$ref: "#/components/schemas/Guarantee"}}
        available_from: {type: string, format: date-time}
        available_until: {type: string, format: date-time}
        allow_profit: {type: boolean}
        names: {$ref: "#/components/schemas/Names"}
        cost: {$ref: "#/components/schemas/Amounts"}
        bonus: {$ref: "#/components/schemas/Amounts"}
        limit: {$ref: "#/components/schemas/PurchaseLimit"}
        duplicates: {type: string, description: "never, which is the default, or allowed."}
        slots:
          type: array
          description: With these, cards_per_open is their count and weights are the last one's.
          items: {$ref: "#/components/schemas/Slots"}
        variants: {type: array, items: {$ref: "#/components/schemas/Variant"}}
        featured: {type: array, items: {$ref: "#/components/schemas/Featured"}}
        counter_group: {type: string, description: "Chests of one group share their counters. The chest's id if absent."}
    # An answer's field must stay as it was released, never null, so a request has twins of these two.
    CatalogInput:
      type: object
      description: A Catalog to publish. A null field counts as absent.
      required: [gold_initial, rarities, cards, chests]
      properties:
        <<: *catalog
        version: {type: string, deprecated: true, description: "Leave it out. The upload refuses it, since /catalog lacks what has not started."}
        daily_gold: {type: integer, format: int64, nullable: true}
        chests: {type: array, items: {$ref: "#/components/schemas/ChestInput"}}
    ChestInput:
      type: object
      required: [id, name]
      properties:
        <<: *chest
        cards_per_open: {type: integer, format: int64, nullable: true, description: "A chest needs this and weights, or slots."}
        cost_gold: {type: integer, format: int64, nullable: true, description: "A chest needs this or cost."}
        available_from: {type: string, format: date-time, nullable: true}
        available_until: {type: string, format: date-time, nullable: true}
        allow_profit: {type: boolean, nullable: true}
    Slots:
      type: object
      description: Slots in a row with the same weights.
      required: [weights]
      properties:
        count: {type: integer, nullable: true, description: "1 if absent."}
        weights: {type: object, additionalProperties: {type: number}}
    Variant:
      type: object
      description: A rare pack, which has these slots in place of the chest's.
      required: [id, chance, slots]
      properties:
        id: {type: string}
        chance: {type: number, description: "In per cent."}
        slots: {type: array, items: {$ref: "#/components/schemas/Slots"}}
    Featured:
      type: object
      required: [rarity, cards, chance]
      properties: &featured
        rarity: {type: string}
        cards: {type: array, items: {type: string}}
        chance: {type: number, description: "That a slot of the rarity draws among these cards, in per cent."}
        sure_after: {type: integer, nullable: true, description: "The losses in a row after which it does."}
    Guarantee:
      type: object
      required: [rarity, within]
      properties: &guarantee
        rarity: {type: string}
        within: {type: integer, format: int64}
        first_within: {type: integer, nullable: true, description: "Stands in for within until the guarantee is first met."}
        ramp: {type: array, items: {$ref: "#/components/schemas/RampStep"}}
        keep_rarer: {type: boolean, nullable: true, description: "Leaves the rarer chances as they are when it is due."}
        reset_by_rarer: {type: boolean, nullable: true, description: "True if absent."}
    RampStep:
      type: object
      required: [from, step]
      properties:
        from: {type: integer, description: "The first open that adds this step."}
        step: {type: number, description: "In per cent."}
    ChestOdds:
      type: object
      required: [chest_id, catalog_version, rarities, guarantees]
      properties: &chestOdds
        chest_id: {type: string}
        catalog_version: {type: string}
        rarities: {type: array, items: {$ref: "#/components/schemas/RarityOdds"}}
        guarantees: {type: array, items: {$ref: "#/components/schemas/Guarantee"}}
        featured: {type: array, items: {$ref: "#/components/schemas/FeaturedOdds"}}
    FeaturedOdds:
      type: object
      required: [rarity, cards, chance, effective_probability]
      properties:
        <<: *featured
        effective_probability: {type: number, description: "Share of the rarity's slots that win, in the long run."}
    RarityOdds:
      type: object
      required: [rarity, base_probability, effective_probability, cards, conversion_gold]
      properties:
        rarity: {type: string}
        base_probability: {type: number, description: "For a slot on which no guarantee acts. The mean, where slots differ."}
        effective_probability: {type: number, description: "Share of all slots in the long run."}
        cards: {type: integer, format: int64}
        conversion_gold: {type: integer, format: int64}
        conversion: {$ref: "#/components/schemas/Amounts"}
        per_open: {type: number, description: "The mean number of such slots in one open, in the long run."}
    PlayerOdds:
      type: object
      description: The expected_draws of both lists of cards add up, with the rarities' expected_empty, to their expected_slots.
      required: [chest_id, catalog_version, cost_gold, expected_refund_gold, cards, guarantees, cost]
      properties:
        chest_id: {type: string}
        catalog_version: {type: string}
        cost_gold: {type: integer, format: int64}
        cost: {$ref: "#/components/schemas/Amounts"}
        limit: {$ref: "#/components/schemas/LimitStatus"}
        expected_refund_gold: {type: number}
        expected_refund: {type: object, additionalProperties: {type: number}, description: "The mean by currency, gold among them."}
        cards: {type: array, items: {$ref: "#/components/schemas/CardOdds"}, description: "Those that the player lacks."}
        owned_cards: {type: array, items: {$ref: "#/components/schemas/CardOdds"}}
        rarities: {type: array, items: {$ref: "#/components/schemas/NextRarityOdds"}}
        featured: {type: array, items: {$ref: "#/components/schemas/NextFeaturedOdds"}}
        guarantees: {type: array, items: {$ref: "#/components/schemas/GuaranteeOdds"}}
    CardOdds:
      type: object
      description: The chance that the next open draws this card. It converts if there is no room for it.
      required: [card_id, name, rarity, probability]
      properties:
        card_id: {type: string}
        name: {type: string}
        rarity: {type: string}
        probability: {type: number}
        expected_draws: {type: number, description: "The mean number of slots that draw it."}
        copies: {type: integer, description: "Those that the player has, if any."}
        featured: {type: boolean}
    GuaranteeOdds:
      type: object
      required: [rarity, within, opens_left]
      properties:
        <<: *guarantee
        misses: {type: integer, description: "The player's counter."}
        first: {type: boolean, description: "True while first_within applies."}
        opens_left: {type: integer, format: int64, description: "1 means the next open."}
    NextRarityOdds:
      type: object
      required: [rarity, probability, expected_slots, expected_empty, cards, missing]
      properties:
        rarity: {type: string}
        probability: {type: number, description: "Of at least one such slot in the next open."}
        expected_slots: {type: number}
        expected_empty: {type: number, description: "The slots that convert without drawing a card, since none has room."}
        cards: {type: integer, description: "The chest's cards of this rarity."}
        missing: {type: integer, description: "Those of which the player has no copy."}
    NextFeaturedOdds:
      type: object
      required: [rarity, cards, chance, losses, sure]
      properties:
        <<: *featured
        losses: {type: integer, description: "In a row."}
        sure: {type: boolean, description: "The next slot of the rarity wins."}
    Disclosure:
      type: object
      description: >-
        A card's chance in a slot is the card_probability of its pool there. It holds for a player who has
        room for every card, while no guarantee acts and no featured win is sure.
      required: [chest_id, catalog_version, rarities, guarantees, name, cost, duplicates, shares_counters_with, pools, layouts, cards]
      properties:
        <<: *chestOdds
        name: {type: string}
        cost: {$ref: "#/components/schemas/Amounts"}
        bonus: {$ref: "#/components/schemas/Amounts"}
        limit: {$ref: "#/components/schemas/PurchaseLimit"}
        available_from: {type: string, format: date-time}
        available_until: {type: string, format: date-time}
        duplicates: {type: string, description: "never or allowed."}
        shares_counters_with: {type: array, items: {$ref: "#/components/schemas/NamedChest"}, description: "Other chests on sale."}
        pools: {type: array, items: {$ref: "#/components/schemas/DisclosedPool"}}
        layouts: {type: array, items: {$ref: "#/components/schemas/DisclosedLayout"}, description: "The chest's own slots, then each variant's."}
        cards: {type: array, items: {$ref: "#/components/schemas/DisclosedCard"}}
    NamedChest:
      type: object
      required: [chest_id, name]
      properties:
        chest_id: {type: string}
        name: {type: string}
    DisclosedPool:
      type: object
      description: Cards that all have the same chances.
      required: [rarity, featured, size, max_copies, per_open, card_per_open]
      properties:
        rarity: {type: string}
        featured: {type: boolean}
        size: {type: integer}
        max_copies: {type: integer}
        per_open: {type: number, description: "The mean number of an open's slots that draw from it, in the long run."}
        card_per_open: {type: number, description: "The same for one of its cards."}
    DisclosedLayout:
      type: object
      required: [probability, slots, guarantees]
      properties:
        variant: {type: string}
        probability: {type: number, description: "That an open has these slots."}
        slots: {type: array, items: {$ref: "#/components/schemas/DisclosedSlots"}}
        guarantees: {type: array, items: {$ref: "#/components/schemas/DisclosedGuarantee"}}
    DisclosedSlots:
      type: object
      description: The slots from first to last, counted from 1. rarities, long_run and pools each add up to 1.
      required: [first, last, rarities, long_run, pools]
      properties:
        first: {type: integer}
        last: {type: integer}
        rarities: {type: object, additionalProperties: {type: number}, description: "While no guarantee acts."}
        long_run: {type: object, additionalProperties: {type: number}, description: "Over endless opens, with the guarantees."}
        pools: {type: array, items: {$ref: "#/components/schemas/PoolChance"}, description: "In the order of the disclosure's pools."}
    PoolChance:
      type: object
      required: [probability, card_probability]
      properties:
        probability: {type: number}
        card_probability: {type: number}
    DisclosedGuarantee:
      type: object
      description: The last slot, open by open since the counter's reset, while no earlier slot meets the guarantee and no other acts.
      required: [rarity, opens]
      properties:
        rarity: {type: string}
        opens: {type: array, items: {$ref: "#/components/schemas/DisclosedOpens"}}
        first_opens: {type: array, items: {$ref: "#/components/schemas/DisclosedOpens"}, description: "In place of opens while first_within applies."}
    DisclosedOpens:
      type: object
      required: [first, last, probability, or_rarer]
      properties:
        first: {type: integer}
        last: {type: integer}
        probability: {type: number, description: "Of exactly the guarantee's rarity."}
        or_rarer: {type: number}
    DisclosedCard:
      type: object
      required: [card_id, name, rarity, pool]
      properties:
        card_id: {type: string}
        name: {type: string}
        rarity: {type: string}
        pool: {type: integer, description: "An index into pools."}
