paths:
  /me/purchases:
    get:
      operationId: purchases
      tags: [Purchases]
      summary: List the player's purchases, newest first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchasePage"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/purchases/apple:
    post:
      operationId: redeemApple
      tags: [Purchases]
      summary: Be paid for a StoreKit 2 transaction, once ever
      security: [{player: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AppleTransaction"}}}
      responses:
        "200":
          description: "It is paid or refunded. Finish the transaction."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "202":
          description: "It has paid nothing yet: it is pending, waiting or held."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "400":
          description: INVALID_TRANSACTION
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "403":
          description: SANDBOX_PURCHASE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: STORE_NOT_SET_UP
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: PURCHASE_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/purchases/google:
    post:
      operationId: redeemGoogle
      tags: [Purchases]
      summary: Be paid for a Google Play purchase, once ever; the server consumes it
      security: [{player: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/GooglePurchase"}}}
      responses:
        "200":
          description: "It is paid or refunded. Finish the transaction."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "202":
          description: "It has paid nothing yet: it is pending, waiting or held."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "400":
          description: INVALID_TRANSACTION
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "403":
          description: SANDBOX_PURCHASE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: STORE_NOT_SET_UP
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: PURCHASE_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "503":
          description: STORE_UNAVAILABLE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /stores/apple/notifications:
    post:
      operationId: hearApple
      tags: [Purchases]
      summary: Take the App Store's server notifications, version 2
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/AppleNotification"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: object}}}
        "400":
          description: INVALID_TRANSACTION
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: STORE_NOT_SET_UP
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/purchases:
    get:
      operationId: playerPurchases
      tags: [Support]
      summary: A player's purchases
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchasePage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/purchases:
    get:
      operationId: allPurchases
      tags: [Purchases]
      summary: List the purchases of all players, newest first
      security: [{admin: []}]
      x-scopes: [purchases]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
        - {name: state, in: query, schema: {type: string}, description: "waiting, held, paid or refunded."}
        - {name: reference, in: query, schema: {type: string}, description: "The id of a transaction, an order or a purchase."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchasePage"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: recordPurchase
      tags: [Purchases]
      summary: Pay a player for a sale in any other shop, once for its transaction id
      security: [{admin: []}]
      x-scopes: [purchases]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/StudioPurchase"}}}
      responses:
        "200":
          description: "It is paid or refunded. Finish the transaction."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "202":
          description: "It has paid nothing yet: it is pending, waiting or held."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: PURCHASE_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: TRANSACTION_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/purchases/{purchase_id}/refund:
    post:
      operationId: refundPurchase
      tags: [Purchases]
      summary: Take back what a purchase gave; it moves no money in the shop
      security: [{admin: []}]
      x-scopes: [purchases]
      parameters:
        - {name: purchase_id, in: path, required: true, schema: {type: string}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "200":
          description: "It is paid or refunded. Finish the transaction."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "404":
          description: PURCHASE_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/purchases/{purchase_id}/reverse-refund:
    post:
      operationId: reverseRefund
      tags: [Purchases]
      summary: Undo a refund
      security: [{admin: []}]
      x-scopes: [purchases]
      parameters:
        - {name: purchase_id, in: path, required: true, schema: {type: string}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "200":
          description: "It is paid or refunded. Finish the transaction."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "202":
          description: "It has paid nothing yet: it is pending, waiting or held."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "404":
          description: PURCHASE_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/purchases/{purchase_id}/pay:
    post:
      operationId: payPurchase
      tags: [Purchases]
      summary: Try again to pay a purchase that is held or waiting
      security: [{admin: []}]
      x-scopes: [purchases]
      parameters:
        - {name: purchase_id, in: path, required: true, schema: {type: string}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/PurchasePayment"}}}
      responses:
        "200":
          description: "It is paid or refunded. Finish the transaction."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "202":
          description: "It has paid nothing yet: it is pending, waiting or held."
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/PurchaseAnswer"}}}
        "404":
          description: PURCHASE_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: PURCHASE_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/reports/paid-balances:
    get:
      operationId: paidBalances
      tags: [Purchases]
      summary: The paid currency that all players had not spent at a moment
      security: [{admin: []}]
      x-scopes: [reports]
      parameters:
        - {name: at, in: query, schema: {type: string, format: date-time}, description: "Now if absent."}
        - {name: format, in: query, schema: {type: string, enum: [json, csv]}, description: "Accept: text/csv does the same."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/PaidReport"}}, text/csv: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    AppleTransaction:
      type: object
      required: [signed_transaction]
      properties:
        signed_transaction: {type: string, description: "The transaction's jwsRepresentation."}
    GooglePurchase:
      type: object
      required: [product_id, purchase_token]
      properties:
        product_id: {type: string}
        purchase_token: {type: string}
    AppleNotification:
      type: object
      required: [signedPayload]
      properties:
        signedPayload: {type: string}
    StudioPurchase:
      type: object
      required: [user_id, product_id, transaction_id]
      properties:
        user_id: {type: integer, format: int64}
        product_id: {type: string}
        transaction_id: {type: string, maxLength: 255, description: "The idempotency key, in one namespace over all players."}
        quantity: {type: integer, nullable: true, minimum: 1, maximum: 1000, description: "1 if absent."}
        note: {type: string, nullable: true, maxLength: 500}
    PurchasePayment:
      type: object
      properties:
        user_id: {type: integer, format: int64, nullable: true, description: "The player to pay, in place of the purchase's own."}
        note: {type: string, nullable: true, maxLength: 500}
    Purchase:
      type: object
      required: [purchase_id, state, store, transaction_id, product_id, quantity, sandbox]
      properties:
        purchase_id: {type: string}
        state:
          type: string
          description: >-
            paid, refunded, pending (the shop has not been paid yet), waiting (for its player), or held (for support).
        problem: {type: string, description: "Why it is held."}
        user_id: {type: integer, format: int64}
        store: {type: string, description: "apple, google or studio."}
        transaction_id: {type: string}
        order_id: {type: string, description: "The number on Google's receipt."}
        product_id: {type: string, description: "Empty if only a refund has been heard of."}
        quantity: {type: integer}
        sandbox: {type: boolean}
        offer_id: {type: string}
        given: {$ref: "#/components/schemas/Bundle"}
        purchased_at: {type: string, format: date-time}
        paid_at: {type: string, format: date-time}
        refunded_at: {type: string, format: date-time}
        unconsumed: {type: boolean, description: "The server is still trying to consume it at Google."}
    PurchaseAnswer:
      description: The purchase and its player's wallet, as they are now.
      allOf:
        - {$ref: "#/components/schemas/Purchase"}
        - {$ref: "#/components/schemas/Wallet"}
    PurchasePage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Purchase"}}
        next_cursor: {type: string, nullable: true}
    PaidReport:
      type: object
      required: [at, currencies]
      properties:
        at: {type: string, format: date-time}
        currencies: {type: array, items: {$ref: "#/components/schemas/PaidBalance"}}
    PaidBalance:
      type: object
      required: [currency, paid, players]
      properties:
        currency: {type: string}
        paid: {type: integer, format: int64}
        players: {type: integer, format: int64, description: "How many hold some."}
