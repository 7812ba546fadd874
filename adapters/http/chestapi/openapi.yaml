paths:
  /chests/{chestId}/open:
    post:
      operationId: openChest
      tags: [Chests]
      summary: Open a chest
      security: [{player: []}]
      parameters:
        - {name: chestId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/OpenRequest"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Open"}}}
        "403":
          description: INSUFFICIENT_GOLD or ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: CHEST_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: COST_CHANGED or BALANCE_LIMIT
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "429":
          description: RATE_LIMITED, never for a replay
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "503":
          description: CATALOG_UNREADABLE, never for a replay; or an outage
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/order:
    get:
      operationId: order
      tags: [Chests]
      summary: Tell what became of an open or a change to the account, without carrying it out
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyedOrder"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/order/cancel:
    post:
      operationId: cancelOrder
      tags: [Chests]
      summary: Void a key for good, or get its result if it has one
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "200":
          description: The state is done or cancelled.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyedOrder"}}}
        "409":
          description: CANCEL_UNSUPPORTED, on a store that cannot void a key
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/wallet:
    get:
      operationId: wallet
      tags: [Chests]
      summary: Read the balance
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Wallet"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/collection:
    get:
      operationId: collection
      tags: [Chests]
      summary: List the owned cards, oldest first
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/OwnedCard"}}}}
        default: {$ref: "#/components/responses/Error"}
  /me/transactions:
    get:
      operationId: transactions
      tags: [Chests]
      summary: Read the ledger, newest first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/TransactionPage"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/opens:
    get:
      operationId: opens
      tags: [Chests]
      summary: List the opens as they were answered, newest first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/OpenPage"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/daily:
    get:
      operationId: dailyOffer
      tags: [Chests]
      summary: Tell whether the daily gold can be claimed
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/DailyOffer"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: claimDaily
      tags: [Chests]
      summary: Claim the daily gold, once each UTC day
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/DailyClaim"}}}
        "409":
          description: DAILY_ALREADY_CLAIMED, NO_DAILY_GOLD or BALANCE_LIMIT
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/chests/{chestId}/odds:
    get:
      operationId: playerOdds
      tags: [Chests]
      summary: The odds of this player's next open
      security: [{player: []}]
      parameters:
        - {name: chestId, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/PlayerOdds"}}}
        "404":
          description: CHEST_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /users/{nickname}/collection:
    get:
      operationId: collectionOf
      tags: [Chests]
      summary: List another player's cards
      security: [{player: []}]
      parameters:
        - {name: nickname, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/OwnedCard"}}}}
        "403":
          description: COLLECTION_PRIVATE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/fairness:
    get:
      operationId: fairness
      tags: [Fairness]
      summary: The commitments to the seeds in use
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Fairness"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/fairness/rotate:
    post:
      operationId: rotateSeed
      tags: [Fairness]
      summary: Reveal the seed and move to the next
      security: [{player: []}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Rotation"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Fairness"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/fairness/revealed:
    get:
      operationId: revealedSeeds
      tags: [Fairness]
      summary: List the revealed seeds, newest first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/RevealedSeedPage"}}}
        default: {$ref: "#/components/responses/Error"}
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
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Card"}}}}
        "304": {description: The ETag in If-None-Match still holds.}
        default: {$ref: "#/components/responses/Error"}
  /catalog/chests:
    get:
      operationId: chests
      tags: [Catalog]
      summary: List the chests on sale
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
    OpenRequest:
      type: object
      properties:
        expected_cost_gold: {type: integer, format: int64, description: "The cost that the player was shown."}
    Open:
      type: object
      required: [open_id, chest_id, spent_gold, converted_gold, balance, created_at, items, roll]
      properties:
        open_id: {type: string}
        chest_id: {type: string}
        spent_gold: {type: integer, format: int64}
        converted_gold: {type: integer, format: int64}
        balance: {type: integer, format: int64}
        created_at: {type: string, format: date-time}
        items: {type: array, items: {$ref: "#/components/schemas/OpenItem"}}
        roll: {$ref: "#/components/schemas/Roll"}
    OpenPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Open"}}
        next_cursor: {type: string, nullable: true}
    OpenItem:
      type: object
      required: [outcome_type, rarity, card_id, name, converted_gold]
      properties:
        outcome_type: {type: string, enum: [NEW, CONVERTED]}
        rarity: {type: string}
        card_id: {type: string, nullable: true}
        name: {type: string, nullable: true}
        converted_gold: {type: integer, format: int64, nullable: true}
    Roll:
      type: object
      required: [commitment, client_seed, nonce, catalog_version]
      properties:
        commitment: {type: string}
        client_seed: {type: string}
        nonce: {type: integer, format: int64}
        catalog_version: {type: string}
    Wallet:
      type: object
      required: [balance]
      properties:
        balance: {type: integer, format: int64}
    OwnedCard:
      type: object
      required: [card_id, name, rarity, obtained_at]
      properties:
        card_id: {type: string}
        name: {type: string}
        rarity: {type: string}
        obtained_at: {type: string, format: date-time}
    Transaction:
      type: object
      required: [id, type, amount, reason, reference_id, created_at]
      properties:
        id: {type: integer, format: int64}
        type: {type: string, enum: [CREDIT, DEBIT]}
        amount: {type: integer, format: int64, minimum: 1}
        reason: {type: string, description: "REGISTER_BONUS, CHEST_OPEN, DUPLICATE_CONVERT, DAILY_REWARD, ADMIN_GRANT or ADMIN_TAKE."}
        reference_id: {type: string, nullable: true}
        balance_after: {type: integer, format: int64, description: "The balance that this entry left."}
        created_at: {type: string, format: date-time}
    TransactionPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Transaction"}}
        next_cursor: {type: string, nullable: true}
    DailyOffer:
      type: object
      required: [gold, available, next_at]
      properties:
        gold: {type: integer, format: int64}
        available: {type: boolean}
        next_at: {type: string, format: date-time, nullable: true}
    DailyClaim:
      type: object
      required: [gold, balance, next_at]
      properties:
        gold: {type: integer, format: int64}
        balance: {type: integer, format: int64}
        next_at: {type: string, format: date-time}
    Fairness:
      type: object
      required: [commitment, next_commitment, client_seed, nonce]
      properties:
        commitment: {type: string}
        next_commitment: {type: string}
        client_seed: {type: string}
        nonce: {type: integer, format: int64}
        revealed: {$ref: "#/components/schemas/RevealedSeed"}
    Rotation:
      type: object
      properties:
        client_seed: {type: string, minLength: 1, maxLength: 64}
    RevealedSeed:
      type: object
      required: [server_seed, commitment, client_seed, opens, revealed_at]
      properties:
        server_seed: {type: string}
        commitment: {type: string}
        client_seed: {type: string}
        opens: {type: integer, format: int64}
        revealed_at: {type: string, format: date-time}
    RevealedSeedPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/RevealedSeed"}}
        next_cursor: {type: string, nullable: true}
    Catalog:
      type: object
      required: [gold_initial, rarities, cards, chests]
      properties:
        version: {type: string, description: "Only at /catalog."}
        gold_initial: {type: integer, format: int64}
        daily_gold: {type: integer, format: int64}
        rarities: {type: array, items: {$ref: "#/components/schemas/Rarity"}}
        cards: {type: array, items: {$ref: "#/components/schemas/Card"}}
        chests: {type: array, items: {$ref: "#/components/schemas/Chest"}}
    Rarity:
      type: object
      required: [id, conversion_gold]
      properties:
        id: {type: string}
        conversion_gold: {type: integer, format: int64}
    Card:
      type: object
      required: [id, name, rarity]
      properties:
        id: {type: string}
        name: {type: string}
        rarity: {type: string}
        set: {type: string}
        image: {type: string}
    Chest:
      type: object
      required: [id, name, cost_gold, cards_per_open, weights]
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
    PlayerOdds:
      type: object
      required: [chest_id, catalog_version, cost_gold, expected_refund_gold, cards, guarantees]
      properties:
        chest_id: {type: string}
        catalog_version: {type: string}
        cost_gold: {type: integer, format: int64}
        expected_refund_gold: {type: number}
        cards: {type: array, items: {$ref: "#/components/schemas/CardOdds"}}
        guarantees: {type: array, items: {$ref: "#/components/schemas/GuaranteeOdds"}}
    CardOdds:
      type: object
      description: The chance that the next open gives this missing card.
      required: [card_id, name, rarity, probability]
      properties:
        card_id: {type: string}
        name: {type: string}
        rarity: {type: string}
        probability: {type: number}
    GuaranteeOdds:
      type: object
      required: [rarity, within, opens_left]
      properties:
        rarity: {type: string}
        within: {type: integer, format: int64}
        opens_left: {type: integer, format: int64, description: "1 means the next open."}
