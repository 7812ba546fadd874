paths:
  /auth/key:
    get:
      operationId: ownKey
      tags: [Keys]
      summary: Tell which key this is, and what it may do
      security: [{admin: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Key"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/keys:
    get:
      operationId: keys
      tags: [Keys]
      summary: List all keys, newest first
      security: [{admin: []}]
      x-scopes: [keys]
      parameters:
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyPage"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: createKey
      tags: [Keys]
      summary: Make a key
      security: [{admin: []}]
      x-scopes: [keys]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/KeyRequest"}}}
      responses:
        "201":
          description: The secret is shown only here.
          content: {application/json: {schema: {$ref: "#/components/schemas/NewKey"}}}
        "403":
          description: MISSING_SCOPE, also for a key that could do more, or for longer, than the one that asks
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/keys/{id}:
    delete:
      operationId: endKey
      tags: [Keys]
      summary: End a key at once, on every instance
      security: [{admin: []}]
      x-scopes: [keys]
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer, format: int64}}
      responses:
        "204": {description: Done.}
        "404":
          description: KEY_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    KeyRequest:
      type: object
      required: [name, scopes]
      properties:
        name: {type: string, maxLength: 64}
        scopes: {$ref: "#/components/schemas/Scopes"}
        expires_at: {type: string, format: date-time, nullable: true}
    Scopes:
      type: array
      items: {type: string}
      description: >-
        players:read, players:moderate, players:erase, grants, purchases, sessions, mail, catalog:read,
        catalog:publish, reports and keys. Each admin route names its own in x-scopes.
    Key:
      type: object
      required: [id, name, scopes]
      properties:
        id: {type: integer, format: int64, description: "0 for ADMIN_TOKEN."}
        name: {type: string}
        scopes: {$ref: "#/components/schemas/Scopes"}
        created_by: {type: string}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
        ended_at: {type: string, format: date-time}
    NewKey:
      allOf:
        - {$ref: "#/components/schemas/Key"}
        - {type: object, required: [secret], properties: {secret: {type: string}}}
    KeyPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Key"}}
        next_cursor: {type: string, nullable: true}
