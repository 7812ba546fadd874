paths:
  /me/mail:
    get:
      operationId: inbox
      tags: [Mail]
      summary: List the player's mail that has not expired, newest first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MailPage"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/mail/{id}/claim:
    post:
      operationId: claimMail
      tags: [Mail]
      summary: Receive what a mail gives, or mark it as read
      description: >-
        It needs no key. A second claim gets the first one's answer.
      security: [{player: []}]
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer, format: int64}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/BundleTrade"}}}
        "404":
          description: MAIL_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: MAIL_UNPAYABLE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/mail:
    get:
      operationId: sentMail
      tags: [Mail]
      summary: List all mail, newest first
      security: [{admin: []}]
      x-scopes: [mail]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MailPage"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: sendMail
      tags: [Mail]
      summary: Send mail to some players, or to all
      security: [{admin: []}]
      x-scopes: [mail]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MailRequest"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/MailSent"}}}
        "403":
          description: MISSING_SCOPE, also for mail that gives something without the scope grants
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "422":
          description: IDEMPOTENCY_KEY_REUSED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/mail/{id}:
    delete:
      operationId: withdrawMail
      tags: [Mail]
      summary: Withdraw a mail; what has been claimed stays claimed
      security: [{admin: []}]
      x-scopes: [mail]
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer, format: int64}}
      responses:
        "204": {description: Done.}
        "404":
          description: MAIL_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/mail:
    get:
      operationId: playerMail
      tags: [Support]
      summary: All of a player's mail, expired and withdrawn too
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MailPage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    MailRequest:
      type: object
      required: [to, title, text, expires_at]
      properties:
        to: {description: 'A list of up to 1,000 user ids, or "all" for the accounts that exist now.'}
        title: {type: string, maxLength: 200}
        text: {type: string, maxLength: 5000}
        gives: {$ref: "#/components/schemas/Bundle"}
        expires_at: {type: string, format: date-time}
    MailSent:
      type: object
      required: [id]
      properties:
        id: {type: integer, format: int64}
    Mail:
      type: object
      required: [id, title, text, created_at, expires_at]
      properties:
        id: {type: integer, format: int64}
        title: {type: string}
        text: {type: string, description: "Plain text, which may have several lines."}
        gives: {$ref: "#/components/schemas/Bundle"}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
        withdrawn_at: {type: string, format: date-time}
        claimed_at: {type: string, format: date-time, description: "Only in a player's list, once they have claimed it."}
        recipients: {type: integer, description: "Only in the studio's list. Absent for mail to all."}
    MailPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Mail"}}
        next_cursor: {type: string, nullable: true}
