paths:
  /auth/register:
    post:
      operationId: register
      tags: [Accounts]
      summary: Create an account, with its starting gold
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Registration"}}}
      responses:
        "201":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "409":
          description: EMAIL_TAKEN or NICKNAME_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /auth/login:
    post:
      operationId: login
      tags: [Accounts]
      summary: Sign in
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "401":
          description: INVALID_CREDENTIALS, alike for an unknown email and a wrong password
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "403":
          description: ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /auth/refresh:
    post:
      operationId: refresh
      tags: [Accounts]
      summary: Trade a refresh token for a new pair; safe to repeat until the new one is used
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RefreshToken"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "401":
          description: INVALID_TOKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /auth/logout:
    post:
      operationId: logout
      tags: [Accounts]
      summary: End a refresh token's family
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RefreshToken"}}}
      responses:
        "204": {description: Done.}
        default: {$ref: "#/components/responses/Error"}
  /auth/reset-password:
    post:
      operationId: resetPassword
      tags: [Accounts]
      summary: Set a password with a token from the support desk
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PasswordReset"}}}
      responses:
        "204": {description: Done.}
        "400":
          description: INVALID_RESET_TOKEN or INVALID_FIELD
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/profile:
    get:
      operationId: profile
      tags: [Accounts]
      summary: Read the profile
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Profile"}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: updateProfile
      tags: [Accounts]
      summary: Change the nickname or the collection's privacy
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ProfileChange"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Profile"}}}
        "409":
          description: NICKNAME_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/password:
    post:
      operationId: changePassword
      tags: [Accounts]
      summary: Change the password, which ends every token and cookie
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PasswordChange"}}}
      responses:
        "204": {description: Done.}
        "403":
          description: WRONG_PASSWORD
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/export:
    get:
      operationId: export
      tags: [Accounts]
      summary: Everything stored about the player, secrets aside
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Export"}}}
        default: {$ref: "#/components/responses/Error"}
  /me:
    delete:
      operationId: deleteAccount
      tags: [Accounts]
      summary: Erase the personal data and end every token
      security: [{player: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Password"}}}
      responses:
        "204": {description: Done.}
        "403":
          description: WRONG_PASSWORD
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /users/{nickname}:
    get:
      operationId: publicProfile
      tags: [Accounts]
      summary: Read another player's profile
      security: [{player: []}]
      parameters:
        - {name: nickname, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/PublicProfile"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players:
    get:
      operationId: findPlayers
      tags: [Support]
      summary: Find players
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: q, in: query, required: true, schema: {type: string}, description: "The id of a user, an open, a purchase, a transaction or an order, or the start of an email or a nickname."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SupportProfile"}}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}:
    delete:
      operationId: erasePlayer
      tags: [Support]
      summary: Delete a player's account for good, as DELETE /me does
      description: The note is kept, so put no personal data in it.
      security: [{admin: []}]
      x-scopes: ["players:erase"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "204": {description: Done.}
        "404":
          description: USER_NOT_FOUND, also for an account that is already deleted
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/ban:
    put:
      operationId: ban
      tags: [Support]
      summary: Ban a player from all games
      security: [{admin: []}]
      x-scopes: ["players:moderate"]
      parameters:
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "204": {description: Done.}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: unban
      tags: [Support]
      summary: Lift a ban
      security: [{admin: []}]
      x-scopes: ["players:moderate"]
      parameters:
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "204": {description: Done.}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/password-reset:
    post:
      operationId: offerReset
      tags: [Support]
      summary: Make a reset token, good once and for an hour
      security: [{admin: []}]
      x-scopes: ["players:moderate"]
      parameters:
        - {$ref: "#/components/parameters/OptionalIdempotencyKey"}
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/ResetOffer"}}}
        "409":
          description: NO_EMAIL, ORDER_CANCELLED, or RESET_ALREADY_MADE for a key that has made its token, which is not kept
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/order:
    get:
      operationId: adminOrder
      tags: [Support]
      summary: Tell what became of a grant, a mail, a ban, a reset token or a publication, without carrying it out
      security: [{admin: []}]
      x-scopes: [grants, "players:moderate", mail, "catalog:publish"]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyedOrder"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/order/cancel:
    post:
      operationId: cancelAdminOrder
      tags: [Support]
      summary: Void a key for good, or get its result if it has one
      security: [{admin: []}]
      x-scopes: [grants, "players:moderate", mail, "catalog:publish"]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "200":
          description: The state is done or cancelled.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyedOrder"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/changes:
    get:
      operationId: adminChanges
      tags: [Support]
      summary: The record of admin changes, newest first
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
        - {name: user_id, in: query, schema: {type: integer, format: int64}, description: "Only those about this player."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/AdminChangePage"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/audit:
    get:
      operationId: audit
      tags: [Support]
      summary: Check the books of every game
      description: It reads the whole history of its players, and gives 503 after 10 minutes. Audit a large database in ranges.
      security: [{admin: []}]
      x-scopes: [reports]
      parameters:
        - {name: from_user_id, in: query, schema: {type: integer, format: int64, minimum: 1}, description: "The first player to check."}
        - {name: to_user_id, in: query, schema: {type: integer, format: int64, minimum: 1}, description: "The last player to check."}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Audit"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    Registration:
      type: object
      required: [email, password, nickname]
      properties:
        email: {type: string}
        password: {type: string, minLength: 8, maxLength: 256}
        nickname: {type: string, minLength: 2, maxLength: 32}
    Credentials:
      type: object
      required: [email, password]
      properties:
        email: {type: string}
        password: {type: string}
    RefreshToken:
      type: object
      required: [refresh_token]
      properties:
        refresh_token: {type: string}
    Tokens:
      type: object
      required: [user_id, nickname, access_token, refresh_token, token_type, expires_in]
      properties:
        user_id: {type: integer, format: int64}
        nickname: {type: string}
        access_token: {type: string}
        refresh_token: {type: string}
        token_type: {type: string, enum: [Bearer]}
        expires_in: {type: integer, format: int64, description: "Seconds that the access token lasts."}
        id_token: {type: string, description: "Only from POST /admin/sessions. For ten minutes it serves as current_id_token."}
    PasswordReset:
      type: object
      required: [reset_token, new_password]
      properties:
        reset_token: {type: string}
        new_password: {type: string, minLength: 8, maxLength: 256}
    PasswordChange:
      type: object
      required: [current_password, new_password]
      properties:
        current_password: {type: string}
        new_password: {type: string, minLength: 8, maxLength: 256}
    Password:
      type: object
      description: One of these is enough.
      properties:
        password: {type: string}
        current_password: {type: string, nullable: true}
        current_device_secret: {type: string, nullable: true}
        current_id_token: {type: string, nullable: true, description: "Issued in the last ten minutes."}
    Profile:
      type: object
      required: [user_id, email, nickname, is_collection_public, created_at]
      properties:
        user_id: {type: integer, format: int64}
        email: {type: string, description: "Empty for an account without one."}
        nickname: {type: string}
        is_collection_public: {type: boolean}
        created_at: {type: string, format: date-time}
        store_account_token: {type: string, description: "The UUID for Apple's appAccountToken and Google's obfuscatedAccountId."}
    ProfileChange:
      type: object
      properties:
        nickname: {type: string, nullable: true, minLength: 2, maxLength: 32}
        is_collection_public: {type: boolean, nullable: true}
    PublicProfile:
      type: object
      required: [nickname, is_collection_public, created_at]
      properties:
        nickname: {type: string}
        is_collection_public: {type: boolean}
        created_at: {type: string, format: date-time}
    SupportProfile:
      type: object
      description: A deleted account has an empty email and nickname.
      required: [user_id, email, nickname, is_collection_public, created_at, is_banned, is_deleted]
      properties:
        user_id: {type: integer, format: int64}
        email: {type: string, description: "Empty for an account without one."}
        nickname: {type: string}
        is_collection_public: {type: boolean}
        created_at: {type: string, format: date-time}
        store_account_token: {type: string, description: "The UUID for Apple's appAccountToken and Google's obfuscatedAccountId."}
        is_banned: {type: boolean}
        is_deleted: {type: boolean}
    Export:
      type: object
      description: Each game's part stands under its name.
      required: [exported_at, profile, logins, admin_changes]
      properties:
        exported_at: {type: string, format: date-time}
        profile: {$ref: "#/components/schemas/Profile"}
        identities: {type: array, items: {$ref: "#/components/schemas/Identity"}}
        logins: {type: array, items: {type: object}}
        admin_changes: {type: array, items: {$ref: "#/components/schemas/AdminChange"}}
    ResetOffer:
      type: object
      required: [reset_token, expires_at]
      properties:
        reset_token: {type: string}
        expires_at: {type: string, format: date-time}
    AdminChange:
      type: object
      required: [id, action, detail, note, created_at]
      properties:
        id: {type: integer, format: int64}
        action:
          type: string
          description: >-
            GOLD, GRANT, BAN, UNBAN, DELETE, PASSWORD_RESET, PUBLISH_CATALOG, RETIRE_SEEDS, CANCEL_ORDER, NO_CHANGE,
            PURCHASE, REFUND, REVERSE_REFUND, PAY_PURCHASE, FORGIVE_DEBTS, MARK_TESTER, UNMARK_TESTER, REGION,
            SET_EMAIL, SEND_MAIL, WITHDRAW_MAIL, CREATE_KEY or END_KEY.
        actor: {type: string, description: "The name of the key that asked, or ADMIN_TOKEN. Absent for what the server did by itself."}
        actor_id: {type: integer, format: int64, description: "That key's id."}
        user_id: {type: integer, format: int64}
        detail: {type: string, description: "What it concerns, such as the gold, the grant as JSON, the catalog version or the purchase id."}
        note: {type: string}
        created_at: {type: string, format: date-time}
    AdminChangePage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AdminChange"}}
        next_cursor: {type: string, nullable: true}
    Audit:
      type: object
      required: [ok, problems]
      properties:
        ok: {type: boolean}
        problems: {type: array, items: {$ref: "#/components/schemas/AuditProblem"}, description: "The first 100 of each kind."}
        truncated:
          type: array
          description: The kinds with more problems than are listed. It is absent if all are listed.
          items: {$ref: "#/components/schemas/TruncatedKind"}
    TruncatedKind:
      type: object
      required: [game, code, count, at_least]
      properties:
        game: {type: string}
        code: {type: string}
        count: {type: integer, description: "How many there are, the listed ones included."}
        at_least: {type: boolean, description: "Counting stopped there, at 10,000."}
    AuditProblem:
      type: object
      required: [game, user_id, code, message]
      properties:
        game: {type: string}
        user_id: {type: integer, format: int64}
        code: {type: string}
        message: {type: string}
