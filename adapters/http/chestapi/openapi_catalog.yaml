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
      description: An offer without a cost is free, and needs a limit.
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
      required: [id, name, cards_per_open, weights]
      properties:
        <<: *chest
        cost_gold: {type: integer, format: int64, nullable: true, description: "A chest needs this or cost."}
        available_from: {type: string, format: date-time, nullable: true}
        available_until: {type: string, format: date-time, nullable: true}
        allow_profit: {type: boolean, nullable: true}
    Guarantee:
      type: object
      required: [rarity, within]
      properties:
        rarity: {type: string}
        within: {type: integer, format: int64}
    ChestOdds:
      type: object
      required: [chest_id, catalog_version, rarities, guarantees]
      properties:
        chest_id: {type: string}
        catalog_version: {type: string}
        rarities: {type: array, items: {$ref: "#/components/schemas/RarityOdds"}}
        guarantees: {type: array, items: {$ref: "#/components/schemas/Guarantee"}}
    RarityOdds:
      type: object
      required: [rarity, base_probability, effective_probability, cards, conversion_gold]
      properties:
        rarity: {type: string}
        base_probability: {type: number, description: "For a slot that no guarantee forces."}
        effective_probability: {type: number, description: "Share of all slots in the long run."}
        cards: {type: integer, format: int64}
        conversion_gold: {type: integer, format: int64}
        conversion: {$ref: "#/components/schemas/Amounts"}
