paths:
  /me/cards/{cardId}/craft:
    post:
      operationId: craftCard
      tags: [Trade]
      summary: Craft copies of a card
      security: [{player: []}]
      parameters:
        - {name: cardId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseRequest"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/CardTrade"}}}
        "403":
          description: INSUFFICIENT_GOLD, INSUFFICIENT_FUNDS, IN_DEBT, SPENDING_LIMIT or ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: CARD_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: NOT_CRAFTABLE, COST_CHANGED or MAX_COPIES
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "429":
          description: RATE_LIMITED, never for a replay
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/cards/{cardId}/sell:
    post:
      operationId: sellCard
      tags: [Trade]
      summary: Sell copies of a card
      security: [{player: []}]
      parameters:
        - {name: cardId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/SaleRequest"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/CardTrade"}}}
        "403":
          description: IN_DEBT or ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: CARD_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: NOT_SELLABLE, COST_CHANGED, NOT_ENOUGH_COPIES, CAP_REACHED or BALANCE_LIMIT
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "429":
          description: RATE_LIMITED, never for a replay
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/offers:
    get:
      operationId: offers
      tags: [Trade]
      summary: List the offers on sale, with what is left of each limit
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/NamesLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/PlayerOffer"}}}}
        default: {$ref: "#/components/responses/Error"}
  /offers/{offerId}/buy:
    post:
      operationId: buyOffer
      tags: [Trade]
      summary: Buy an offer
      security: [{player: []}]
      parameters:
        - {name: offerId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseRequest"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/BundleTrade"}}}
        "403":
          description: INSUFFICIENT_GOLD, INSUFFICIENT_FUNDS, IN_DEBT, SPENDING_LIMIT or ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: OFFER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: SOLD_FOR_MONEY, COST_CHANGED, LIMIT_REACHED, CAP_REACHED, MAX_COPIES or BALANCE_LIMIT
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "429":
          description: RATE_LIMITED, never for a replay
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    PurchaseRequest:
      type: object
      properties:
        count: {type: integer, nullable: true, minimum: 1, maximum: 255, description: "1 if absent."}
        expected_cost:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: The cost of one that the player was shown. An empty object means free.
    SaleRequest:
      type: object
      properties:
        count: {type: integer, nullable: true, minimum: 1, maximum: 255, description: "1 if absent."}
        expected_gain:
          type: object
          nullable: true
          additionalProperties: {type: integer, format: int64}
          description: The gain for one that the player was shown.
    CardTrade:
      type: object
      required: [card_id, copies, spent, received, balances]
      properties:
        card_id: {type: string}
        copies: {type: integer, description: "How many the player holds afterwards."}
        spent: {$ref: "#/components/schemas/Amounts"}
        received: {$ref: "#/components/schemas/Amounts"}
        repaid: {$ref: "#/components/schemas/Amounts"}
        paid_spent: {$ref: "#/components/schemas/Amounts"}
        balances: {$ref: "#/components/schemas/Amounts"}
    BundleTrade:
      type: object
      description: >-
        cards has the copies held afterwards of each card in the bundle. received is the income
        before any cap, and dropped the part of a grant that passed one.
      required: [spent, received, balances, cards, moves]
      properties:
        spent: {$ref: "#/components/schemas/Amounts"}
        received: {$ref: "#/components/schemas/Amounts"}
        dropped: {$ref: "#/components/schemas/Amounts"}
        repaid: {$ref: "#/components/schemas/Amounts"}
        paid_spent: {$ref: "#/components/schemas/Amounts"}
        balances: {$ref: "#/components/schemas/Amounts"}
        cards: {$ref: "#/components/schemas/Amounts"}
        moves: {type: array, items: {$ref: "#/components/schemas/CardMove"}, description: "A granted copy that converted is not among them."}
    PlayerOffer:
      type: object
      description: An offer with products is bought in a store, with real money. Any other without a cost is free.
      required: [id, name, gives]
      properties:
        id: {type: string}
        name: {type: string}
        names: {$ref: "#/components/schemas/Names"}
        cost: {$ref: "#/components/schemas/Amounts"}
        products: {$ref: "#/components/schemas/Products"}
        gives: {$ref: "#/components/schemas/Bundle"}
        limit: {$ref: "#/components/schemas/LimitStatus"}
        available_from: {type: string, format: date-time}
        available_until: {type: string, format: date-time}
        allow_profit: {type: boolean}
    LimitStatus:
      type: object
      required: [count, per, left, renews_at]
      properties:
        count: {type: integer}
        per: {type: string, description: "day, week, month or ever."}
        left: {type: integer}
        renews_at: {type: string, format: date-time, nullable: true, description: "Null if it never does."}
