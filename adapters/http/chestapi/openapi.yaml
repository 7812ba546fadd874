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
          description: INSUFFICIENT_GOLD, INSUFFICIENT_FUNDS, IN_DEBT, SPENDING_LIMIT or ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: CHEST_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: COST_CHANGED, LIMIT_REACHED or BALANCE_LIMIT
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
  /chests/{chestId}/opens:
    post:
      operationId: openChests
      tags: [Chests]
      summary: Open a chest several times, all or none
      security: [{player: []}]
      parameters:
        - {name: chestId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/OpensRequest"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Opens"}}}
        "403":
          description: INSUFFICIENT_GOLD, INSUFFICIENT_FUNDS, IN_DEBT, SPENDING_LIMIT or ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: CHEST_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: COST_CHANGED, LIMIT_REACHED, BALANCE_LIMIT or STORE_UNSUPPORTED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "429":
          description: RATE_LIMITED, never for a replay
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/order:
    get:
      operationId: order
      tags: [Chests]
      summary: Tell what became of a request with a key, without carrying it out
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
      summary: Read the balances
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
      parameters:
        - {$ref: "#/components/parameters/NamesLanguage"}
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
        - {$ref: "#/components/parameters/LedgerCurrency"}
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
  /me/timeline:
    get:
      operationId: timeline
      tags: [Chests]
      summary: List the opens and the other moves of cards, newest first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/TimelinePage"}}}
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
        - {name: cards, in: query, schema: {type: boolean}, description: "false leaves both lists of cards empty."}
        - {$ref: "#/components/parameters/NamesLanguage"}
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
        - {$ref: "#/components/parameters/NamesLanguage"}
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
components:
  parameters:
    NamesLanguage: {name: Accept-Language, in: header, schema: {type: string}, description: "Picks each name among the catalog's names."}
    LedgerCurrency: {name: currency, in: query, schema: {type: string, default: gold}, description: "A currency's id, or all."}
  schemas:
    OpenRequest:
      type: object
      properties:
        expected_cost_gold: {type: integer, format: int64, nullable: true, description: "The gold that the player was shown as the cost."}
        expected_cost:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: The cost of one that the player was shown. A chest that is not priced in gold needs it.
    OpensRequest:
      type: object
      required: [count]
      properties:
        count: {type: integer, minimum: 1, maximum: 100, description: "Together they may have 1,000 slots."}
        expected_cost:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: The cost of one that the player was shown. A chest that is not priced in gold needs it.
        expected_cost_gold: {type: integer, format: int64, nullable: true, description: "The same, for a cost in gold."}
    Opens:
      type: object
      required: [opens, balances]
      properties:
        opens: {type: array, items: {$ref: "#/components/schemas/Open"}, description: "The first rolled first."}
        balances: {$ref: "#/components/schemas/Amounts"}
    Amounts:
      type: object
      description: Whole numbers, by the id of a currency or of a card.
      additionalProperties: {type: integer, format: int64}
    Open:
      type: object
      description: >-
        spent_gold, converted_gold and balance count gold only. received is the income before
        any cap, and dropped the part that passed one. An open that release 1.0 answered has no
        spent, received or balances.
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
        spent: {$ref: "#/components/schemas/Amounts"}
        received: {$ref: "#/components/schemas/Amounts"}
        dropped: {$ref: "#/components/schemas/Amounts"}
        repaid: {$ref: "#/components/schemas/Amounts"}
        paid_spent: {$ref: "#/components/schemas/Amounts"}
        balances: {$ref: "#/components/schemas/Amounts"}
        variant: {type: string, description: "The id of the rare pack that the open was, if any."}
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
        outcome_type: {type: string, enum: [NEW, CONVERTED, COPY], description: "COPY is a further copy of a card."}
        rarity: {type: string}
        card_id: {type: string, nullable: true}
        name: {type: string, nullable: true}
        converted_gold: {type: integer, format: int64, nullable: true}
        converted: {$ref: "#/components/schemas/Amounts"}
        drawn_card_id: {type: string, description: "The card that converted, in a chest that allows duplicates."}
        featured: {type: boolean, description: "True if the slot won, and drew among the featured cards."}
    Roll:
      type: object
      required: [commitment, client_seed, nonce, catalog_version]
      properties:
        commitment: {type: string}
        client_seed: {type: string}
        nonce: {type: integer, format: int64}
        catalog_version: {type: string}
        rules: {type: integer, description: "The version of the rules that it was rolled by. 1 if absent."}
    TimelineItem:
      type: object
      description: An open has open. Cards that came or went outside one have the other three.
      required: [kind]
      properties:
        kind: {type: string, description: "open or cards. Later releases may add kinds."}
        open: {$ref: "#/components/schemas/Open"}
        reason: {type: string, description: "As in the ledger."}
        moves: {type: array, items: {$ref: "#/components/schemas/CardMove"}}
        created_at: {type: string, format: date-time}
    TimelinePage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/TimelineItem"}}
        next_cursor: {type: string, nullable: true}
    CardMove:
      type: object
      required: [card_id, delta]
      properties:
        card_id: {type: string}
        delta: {type: integer, description: "Copies; negative if they went."}
    Wallet:
      type: object
      description: >-
        balances has gold and every other currency. paid is the part of them that was bought with money, and debts
        what refunds have yet to take. Only a replay of a grant that release 1.0 answered lacks these three. repaid
        is in the answer to an income that paid off debts.
      required: [balance]
      properties:
        balance: {type: integer, format: int64, description: "Gold."}
        balances: {$ref: "#/components/schemas/Amounts"}
        paid: {$ref: "#/components/schemas/Amounts"}
        debts: {$ref: "#/components/schemas/Amounts"}
        repaid: {$ref: "#/components/schemas/Amounts"}
    OwnedCard:
      type: object
      required: [card_id, name, rarity, obtained_at, copies]
      properties:
        card_id: {type: string}
        name: {type: string}
        rarity: {type: string}
        obtained_at: {type: string, format: date-time}
        copies: {type: integer, minimum: 1}
    Transaction:
      type: object
      required: [id, type, amount, reason, reference_id, created_at, currency]
      properties:
        id: {type: integer, format: int64}
        type: {type: string, enum: [CREDIT, DEBIT]}
        amount: {type: integer, format: int64, minimum: 1}
        reason:
          type: string
          description: >-
            REGISTER_BONUS, CHEST_OPEN, CHEST_BONUS, DUPLICATE_CONVERT, DAILY_REWARD, CARD_CRAFT, CARD_SALE,
            OFFER_BUY, MAIL_CLAIM, STORE_PURCHASE, STORE_REFUND, REFUND_REVERSAL, DEBT_REPAYMENT,
            ADMIN_GRANT, ADMIN_TAKE, or the studio's own word for a grant.
        currency: {type: string}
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
        repaid: {$ref: "#/components/schemas/Amounts"}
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
        client_seed: {type: string, nullable: true, minLength: 1, maxLength: 64}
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
