paths:
  /auth/providers:
    get:
      operationId: providers
      tags: [Accounts]
      summary: List the ways to sign in that are set up
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Providers"}}}
        default: {$ref: "#/components/responses/Error"}
  /auth/guest:
    post:
      operationId: signInGuest
      tags: [Accounts]
      summary: Sign in with a secret that the device has drawn
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/GuestSignIn"}}}
      responses:
        "200":
          description: Signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "201":
          description: "The account is new, and has a generated nickname."
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "403":
          description: ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: GUESTS_OFF
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /auth/external:
    post:
      operationId: signInExternal
      tags: [Accounts]
      summary: Sign in with an OpenID Connect token
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ExternalSignIn"}}}
      responses:
        "200":
          description: Signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "201":
          description: "The account is new, and has a generated nickname."
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "401":
          description: INVALID_ID_TOKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "403":
          description: ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "503":
          description: ISSUER_UNAVAILABLE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/identities:
    get:
      operationId: identities
      tags: [Accounts]
      summary: List the ways into the account
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Identity"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: linkIdentity
      tags: [Accounts]
      summary: Add a way into the account, or change its email
      description: >-
        It takes one proof of an identity that the account has. A password that replaces another ends every token.
      security: [{player: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewIdentity"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Identity"}}}}
        "400":
          description: INVALID_FIELD or INVALID_ID_TOKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "403":
          description: WRONG_PASSWORD or WRONG_PROOF
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: IDENTITY_TAKEN or TOO_MANY_IDENTITIES
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /me/identities/{provider}:
    delete:
      operationId: unlinkIdentity
      tags: [Accounts]
      summary: Remove a provider's identities, which ends every refresh token and cookie
      security: [{player: []}]
      parameters:
        - {name: provider, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Proof"}}}
      responses:
        "204": {description: Done.}
        "403":
          description: WRONG_PASSWORD or WRONG_PROOF
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "404":
          description: IDENTITY_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: LAST_IDENTITY
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/sessions:
    post:
      operationId: signInAs
      tags: [Support]
      summary: Sign in a player whom the studio's own server has identified
      security: [{admin: []}]
      x-scopes: [sessions]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/StudioSignIn"}}}
      responses:
        "200":
          description: Signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "201":
          description: "The account is new, and has a generated nickname."
          content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}
        "403":
          description: ACCOUNT_BANNED or MISSING_SCOPE
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/identities:
    get:
      operationId: playerIdentities
      tags: [Support]
      summary: The ways into a player's account
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Identity"}}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/email:
    put:
      operationId: setEmail
      tags: [Support]
      summary: Give an account an email, so that a reset link can recover it
      description: It ends every token, and the old password.
      security: [{admin: []}]
      x-scopes: ["players:moderate"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/EmailChange"}}}
      responses:
        "204": {description: Done.}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        "409":
          description: EMAIL_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    EmailChange:
      type: object
      required: [email]
      properties:
        email: {type: string}
        note: {type: string, nullable: true, maxLength: 500}
    Providers:
      type: object
      required: [guests, external]
      properties:
        guests: {type: boolean}
        external: {type: array, items: {type: string}, description: "The names of the OpenID Connect providers."}
    GuestSignIn:
      type: object
      required: [device_secret]
      properties:
        device_secret: {type: string, minLength: 32, maxLength: 256, description: "Drawn at random, once, and kept on the device."}
    ExternalSignIn:
      type: object
      required: [provider, id_token]
      properties:
        provider: {type: string}
        id_token: {type: string}
        nonce: {type: string, nullable: true, description: "If it is sent, the token must have it, or its SHA-256 in hex."}
    StudioSignIn:
      type: object
      required: [provider, subject]
      properties:
        provider: {type: string, maxLength: 32, description: "A word such as steam."}
        subject: {type: string, maxLength: 255, description: "That provider's id for the player."}
    Identity:
      type: object
      required: [provider]
      properties:
        provider: {type: string, description: "email, device, an OpenID Connect provider's name, or studio: and the studio's word."}
        subject: {type: string, description: "The email, or the provider's id for the player. A device has none."}
        created_at: {type: string, format: date-time}
    NewIdentity:
      type: object
      description: The provider email takes email and password, device takes device_secret, and any other takes id_token.
      required: [provider]
      properties:
        provider: {type: string}
        email: {type: string, nullable: true}
        password: {type: string, nullable: true}
        device_secret: {type: string, nullable: true}
        id_token: {type: string, nullable: true}
        nonce: {type: string, nullable: true}
        current_password: {type: string, nullable: true}
        current_device_secret: {type: string, nullable: true}
        current_id_token: {type: string, nullable: true, description: "Issued in the last ten minutes."}
    Proof:
      type: object
      description: One of these is enough.
      properties:
        current_password: {type: string, nullable: true}
        current_device_secret: {type: string, nullable: true}
        current_id_token: {type: string, nullable: true, description: "Issued in the last ten minutes."}
