paths:
  /admin/players/{user_id}:
    get:
      operationId: player
      tags: [Support]
      summary: A player's profile, wallet and collection
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SupportPlayer"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/transactions:
    get:
      operationId: playerTransactions
      tags: [Support]
      summary: A player's ledger
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
        - {$ref: "#/components/parameters/LedgerCurrency"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/TransactionPage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/opens:
    get:
      operationId: playerOpens
      tags: [Support]
      summary: A player's opens
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/OpenPage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/timeline:
    get:
      operationId: playerTimeline
      tags: [Support]
      summary: A player's opens and other moves of cards
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/TimelinePage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/opens/{open_id}/check:
    get:
      operationId: checkOpen
      tags: [Support]
      summary: Replay a player's opens up to this one, and reveal no seed
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {name: open_id, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/OpenCheck"}}}
        "404":
          description: USER_NOT_FOUND, or OPEN_NOT_FOUND, also for a deleted account
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: >-
            HISTORY_TOO_LONG, beyond 200,000 opens and moves of cards, as many revealed seeds, or 1,000 changes of
            catalog between opens; or CANNOT_VERIFY, for an open rolled by rules that this server does not know
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/revealed-seeds:
    get:
      operationId: playerRevealedSeeds
      tags: [Support]
      summary: A player's revealed seeds, to replay their opens
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/RevealedSeedPage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/gold:
    post:
      operationId: grantGold
      tags: [Support]
      summary: Grant or take gold; keys are one namespace over all players
      security: [{admin: []}]
      x-scopes: [grants]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Grant"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Wallet"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: INSUFFICIENT_GOLD or BALANCE_LIMIT
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/grants:
    post:
      operationId: grant
      tags: [Support]
      summary: Grant or take currencies and cards; keys are one namespace with those of /gold
      security: [{admin: []}]
      x-scopes: [grants]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/BundleGrant"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/BundleTrade"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: INSUFFICIENT_GOLD, INSUFFICIENT_FUNDS, NOT_ENOUGH_COPIES, BALANCE_LIMIT or STORE_UNSUPPORTED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/economy:
    get:
      operationId: economy
      tags: [Studio]
      summary: Opens, each currency's sources and sinks, and drop rates
      security: [{admin: []}]
      x-scopes: [reports]
      parameters:
        - {name: days, in: query, schema: {type: integer, minimum: 1, maximum: 366, default: 30}, description: "UTC days, today included."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Economy"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/economy/drops/{version}:
    get:
      operationId: catalogDrops
      tags: [Studio]
      summary: The drop rates of every opened chest of one catalog, the most opened first
      security: [{admin: []}]
      x-scopes: [reports]
      parameters:
        - {name: version, in: path, required: true, schema: {type: string}}
        - {name: days, in: query, schema: {type: integer, minimum: 1, maximum: 366, default: 30}, description: "UTC days, today included."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/CatalogDrops"}}}
        "404":
          description: CATALOG_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/fairness/retire-seeds:
    post:
      operationId: retireSeeds
      tags: [Studio]
      summary: Replace every player's secret seeds before their next roll
      security: [{admin: []}]
      x-scopes: ["catalog:publish"]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "204": {description: Done.}
        default: {$ref: "#/components/responses/Error"}
  /admin/catalog:
    get:
      operationId: wholeCatalog
      tags: [Studio]
      summary: The current catalog, whole
      security: [{admin: []}]
      x-scopes: ["catalog:read"]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: publishCatalog
      tags: [Studio]
      summary: Check and publish a catalog, up to 32 MiB a file
      security: [{admin: []}]
      x-scopes: ["catalog:publish"]
      parameters:
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
        - {name: dry_run, in: query, schema: {type: boolean}, description: "Only check, and show what would change."}
        - {name: note, in: query, schema: {type: string}, description: "For the record of admin changes."}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CatalogInput"}}
          application/yaml: {schema: {type: string}}
          multipart/form-data:
            schema:
              type: object
              required: [catalog]
              properties:
                catalog: {type: string, format: binary}
                cards: {type: string, format: binary, description: "The card table, under the file name that the catalog gives."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Publication"}}}
        "400":
          description: INVALID_CATALOG, with its problems
          content: {application/json: {schema: {$ref: "#/components/schemas/CatalogError"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/catalog/versions:
    get:
      operationId: catalogVersions
      tags: [Studio]
      summary: List the published catalogs, the current one first
      security: [{admin: []}]
      x-scopes: ["catalog:read"]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/CatalogVersionPage"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/catalog/versions/{version}:
    get:
      operationId: wholeCatalogVersion
      tags: [Studio]
      summary: A published catalog, whole
      security: [{admin: []}]
      x-scopes: ["catalog:read"]
      parameters:
        - {name: version, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}
        "404":
          description: CATALOG_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/catalog/versions/{version}/publish:
    post:
      operationId: republishCatalog
      tags: [Studio]
      summary: Make an earlier version current again
      security: [{admin: []}]
      x-scopes: ["catalog:publish"]
      parameters:
        - {name: version, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
        - {name: dry_run, in: query, schema: {type: boolean}, description: "Only check, and show what would change."}
        - {name: note, in: query, schema: {type: string}, description: "For the record of admin changes."}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Publication"}}}
        "404":
          description: CATALOG_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/events:
    get:
      operationId: eventStatus
      tags: [Support]
      summary: How the delivery of events stands
      security: [{admin: []}]
      x-scopes: [reports]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/EventStatus"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    SupportPlayer:
      type: object
      required: [profile, wallet, collection]
      properties:
        profile: {$ref: "#/components/schemas/SupportProfile"}
        wallet: {$ref: "#/components/schemas/Wallet"}
        region: {$ref: "#/components/schemas/RegionStatus"}
        is_tester: {type: boolean, description: "Sandbox purchases pay this player."}
        collection: {type: array, items: {$ref: "#/components/schemas/OwnedCard"}}
    OpenCheck:
      type: object
      required: [ok, verified, difference]
      properties:
        ok: {type: boolean, description: "Whether this open, and each one before it, follows from its seed."}
        verified: {type: integer, format: int64, description: "How many opens do, from the player's first."}
        moves: {type: integer, format: int64, description: "How many moves of cards outside opens were taken on trust."}
        difference:
          type: object
          nullable: true
          description: The first open that does not. It may precede the one asked about.
          required: [open_id, kind]
          properties:
            open_id: {type: string, description: "Empty for a MOVE, and if the record of an earlier open cannot be read."}
            kind: {type: string, description: "RECORD, ROLL, CHEST, ITEMS, AMOUNTS or MOVE. Later releases may add kinds."}
    Grant:
      type: object
      required: [amount]
      properties:
        amount: {type: integer, format: int64, description: "Negative to take gold."}
        note: {type: string, nullable: true, maxLength: 500}
    BundleGrant:
      type: object
      properties:
        currencies:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: Negative numbers take. Income past a cap is dropped.
        cards:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: Copies of up to 250 cards. Negative numbers take. A copy past max_copies converts.
        reason: {type: string, nullable: true, maxLength: 64, description: "The studio's own word, such as QUEST, for its ledger and charts."}
        note: {type: string, nullable: true, maxLength: 500}
    Economy:
      type: object
      required: [days, drops, drops_left_out]
      properties:
        days: {type: array, items: {$ref: "#/components/schemas/EconomyDay"}}
        drops:
          type: array
          items: {$ref: "#/components/schemas/DropReport"}
          description: The 20 most opened chests, the current catalog's first.
        drops_left_out:
          type: array
          items: {$ref: "#/components/schemas/LeftOutDrops"}
          description: The catalogs with further opened chests. Ask /admin/economy/drops/{version} for each.
    LeftOutDrops:
      type: object
      required: [catalog_version, chests]
      properties:
        catalog_version: {type: string}
        chests: {type: integer, format: int64}
    CatalogDrops:
      type: object
      required: [drops]
      properties:
        drops: {type: array, items: {$ref: "#/components/schemas/DropReport"}}
    EconomyDay:
      type: object
      required: [day, opens, gold, currencies]
      properties:
        day: {type: string, format: date}
        opens: {type: object, additionalProperties: {type: integer, format: int64}, description: "By chest id."}
        gold: {type: object, additionalProperties: {type: integer, format: int64}, description: "By reason; negative if spent."}
        currencies:
          type: object
          additionalProperties: {$ref: "#/components/schemas/Flows"}
          description: Each currency that moved, gold included.
    Flows:
      type: object
      description: The sources and the sinks of one currency, by reason. Both are positive. Income past a cap is not counted.
      required: [made, spent]
      properties:
        made: {type: object, additionalProperties: {type: integer, format: int64}}
        spent: {type: object, additionalProperties: {type: integer, format: int64}}
    DropReport:
      type: object
      description: One chest of one catalog. Slots that a guarantee forced are counted apart.
      required: [catalog_version, current, chest_id, chest_name, opens, free_slots, rarities]
      properties:
        catalog_version: {type: string}
        current: {type: boolean}
        chest_id: {type: string}
        chest_name: {type: string, description: "As in that catalog."}
        opens: {type: integer, format: int64}
        free_slots: {type: integer, format: int64}
        rarities: {type: array, items: {$ref: "#/components/schemas/ObservedDrop"}}
    ObservedDrop:
      type: object
      description: low and high are the 99% Wilson interval of observed, which should hold published.
      required: [rarity, published, observed, low, high, count, forced]
      properties:
        rarity: {type: string}
        published: {type: number}
        observed: {type: number}
        low: {type: number}
        high: {type: number}
        count: {type: integer, format: int64}
        forced: {type: integer, format: int64}
    CatalogVersion:
      type: object
      required: [version, published_at]
      properties:
        version: {type: string}
        published_at: {type: string, format: date-time}
        retired_at: {type: string, format: date-time}
    CatalogVersionPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/CatalogVersion"}}
        next_cursor: {type: string, nullable: true}
    CatalogError:
      type: object
      required: [code, message]
      properties:
        code: {type: string}
        message: {type: string}
        problems: {type: array, items: {$ref: "#/components/schemas/CatalogProblem"}}
        warnings: {type: array, items: {type: string}, description: "What was assumed or left out while reading the files."}
    CatalogProblem:
      type: object
      required: [file, line, message]
      properties:
        file: {type: string}
        line: {type: integer, format: int64}
        message: {type: string}
    Publication:
      type: object
      required: [published, warnings, version, previous_version, gold_initial, daily_gold, rarities, card_counts, cards, chests]
      properties:
        published: {type: boolean}
        warnings: {type: array, items: {type: string}, description: "What is allowed, but probably not meant."}
        version: {type: string}
        previous_version: {type: string}
        gold_initial: {$ref: "#/components/schemas/GoldChange"}
        daily_gold: {$ref: "#/components/schemas/GoldChange"}
        rarities: {$ref: "#/components/schemas/RaritiesChange"}
        card_counts: {$ref: "#/components/schemas/CardCounts"}
        cards: {type: array, items: {$ref: "#/components/schemas/CardChange"}, description: "Up to 200 each of the added, changed and removed."}
        chests: {type: array, items: {$ref: "#/components/schemas/ChestChange"}, description: "Those that differ."}
        currencies: {$ref: "#/components/schemas/CurrenciesChange"}
        offers: {type: array, items: {$ref: "#/components/schemas/OfferChange"}, description: "Those that differ."}
        restrictions: {$ref: "#/components/schemas/RestrictionsChange"}
        cautions: {type: array, items: {$ref: "#/components/schemas/Caution"}}
    Caution:
      type: object
      description: Something that follows from publishing, and that the catalog file does not show.
      required: [code, ids, message]
      properties:
        code:
          type: string
          description: >-
            FIRST_NEW_KEYS, NEW_STATE_STAYS, CURRENCY_REMOVED, INITIAL_FOR_NEW_PLAYERS, CAP_LOWERED, MAX_COPIES_LOWERED,
            NOT_PRICED_IN_GOLD, LIMIT_STARTS_NOW or PROFIT_ALLOWED. Later releases may add codes.
        kind: {type: string, description: "What the ids name: currency, rarity, chest or offer. Absent for the whole catalog."}
        ids: {type: array, items: {type: string}}
        message: {type: string, description: "In English."}
    CurrenciesChange:
      type: object
      description: All the currencies beside gold. An answer stored by version 1.0.0 lacks this, the offers and the cautions.
      required: [before, after]
      properties:
        before: {type: array, items: {$ref: "#/components/schemas/Currency"}}
        after: {type: array, items: {$ref: "#/components/schemas/Currency"}}
    OfferChange:
      type: object
      required: [before, after]
      properties:
        before: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Offer"}]}
        after: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Offer"}]}
    GoldChange:
      type: object
      required: [before, after]
      properties:
        before: {type: integer, format: int64}
        after: {type: integer, format: int64}
    RaritiesChange:
      type: object
      required: [before, after]
      properties:
        before: {type: array, items: {$ref: "#/components/schemas/Rarity"}}
        after: {type: array, items: {$ref: "#/components/schemas/Rarity"}}
    CardCounts:
      type: object
      required: [added, removed, changed, total]
      properties:
        added: {type: integer, format: int64}
        removed: {type: integer, format: int64}
        changed: {type: integer, format: int64}
        total: {type: integer, format: int64}
    CardChange:
      type: object
      required: [before, after]
      properties:
        before: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Card"}]}
        after: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Card"}]}
    ChestChange:
      type: object
      required: [before, after]
      properties:
        before: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/ChestFigures"}]}
        after: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/ChestFigures"}]}
    ChestFigures:
      type: object
      required: [id, name, cost_gold, cards_per_open, weights, odds, completion]
      properties:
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
        slots: {type: array, items: {$ref: "#/components/schemas/Slots"}}
        variants: {type: array, items: {$ref: "#/components/schemas/Variant"}}
        featured: {type: array, items: {$ref: "#/components/schemas/Featured"}}
        counter_group: {type: string}
        odds: {type: array, items: {$ref: "#/components/schemas/RarityOdds"}}
        completion: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Completion"}]}
        featured_waits: {type: array, items: {$ref: "#/components/schemas/FeaturedWait"}}
    FeaturedWait:
      type: object
      description: What a new player needs to win one given featured card of a rarity.
      required: [rarity, mean_opens, p50_opens, p90_opens, p99_opens]
      properties:
        rarity: {type: string}
        mean_opens: {type: number}
        p50_opens: {type: integer, format: int64}
        p90_opens: {type: integer, format: int64}
        p99_opens: {type: integer, format: int64}
    Completion:
      type: object
      description: What a new player needs to win every card of the chest.
      required: [mean_opens, p50_opens, p90_opens, p99_opens, mean_net_gold]
      properties:
        mean_opens: {type: number}
        p50_opens: {type: integer, format: int64}
        p90_opens: {type: integer, format: int64}
        p99_opens: {type: integer, format: int64}
        mean_net_gold: {type: number}
    RestrictionsChange:
      type: object
      required: [before, after]
      properties:
        before: {type: array, items: {$ref: "#/components/schemas/Restriction"}}
        after: {type: array, items: {$ref: "#/components/schemas/Restriction"}}
    EventStatus:
      type: object
      description: delivered, failures and last_error are those of the instance that answers, since it started.
      required: [enabled, backlog, dropped, max_backlog, delivered, failures]
      properties:
        enabled: {type: boolean}
        backlog: {type: integer, format: int64, description: "The events that wait."}
        oldest_at: {type: string, format: date-time}
        dropped: {type: integer, format: int64, description: "All that were ever dropped past max_backlog."}
        max_backlog: {type: integer, format: int64}
        delivered: {type: integer, format: int64}
        failures: {type: integer, format: int64}
        last_error: {type: string, description: "Absent once a delivery has worked again."}
