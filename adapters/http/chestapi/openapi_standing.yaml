paths:
  /me/region:
    get:
      operationId: region
      tags: [Purchases]
      summary: The player's region, and what the restrictions leave them this month
      security: [{player: []}]
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/RegionStatus"}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: stateRegion
      tags: [Purchases]
      summary: State the country and the year of birth, once
      security: [{player: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Region"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/RegionStatus"}}}
        "409":
          description: REGION_ALREADY_STATED
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/region:
    put:
      operationId: setRegion
      tags: [Support]
      summary: Correct a player's region
      security: [{admin: []}]
      x-scopes: ["players:moderate"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RegionCorrection"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/RegionStatus"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/tester:
    put:
      operationId: markTester
      tags: [Support]
      summary: Let sandbox purchases pay a player
      security: [{admin: []}]
      x-scopes: [purchases]
      parameters:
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
      operationId: unmarkTester
      tags: [Support]
      summary: Stop sandbox purchases from paying a player
      security: [{admin: []}]
      x-scopes: [purchases]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "204": {description: Done.}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/debts:
    delete:
      operationId: forgiveDebts
      tags: [Support]
      summary: Forgive all of a player's debts
      security: [{admin: []}]
      x-scopes: [grants]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/Wallet"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  schemas:
    Region:
      type: object
      required: [country, birth_year]
      properties:
        country: {type: string, description: "A code of ISO 3166 with two letters."}
        birth_year: {type: integer}
    RegionCorrection:
      allOf:
        - {$ref: "#/components/schemas/Region"}
        - {$ref: "#/components/schemas/Note"}
    RegionStatus:
      type: object
      required: [country, birth_year, has_restrictions, limits]
      properties:
        country: {type: string, nullable: true, description: "Null until it is stated."}
        birth_year: {type: integer, nullable: true}
        has_restrictions: {type: boolean, description: "The catalog has some, so the region matters."}
        limits: {type: array, items: {$ref: "#/components/schemas/SpendingLimit"}}
    SpendingLimit:
      type: object
      required: [currency, paid_per_month, left, renews_at]
      properties:
        currency: {type: string}
        paid_per_month: {type: integer, format: int64}
        left: {type: integer, format: int64}
        renews_at: {type: string, format: date-time}
