paths:
  /api/v1/auth/register:
    post:
      operationId: smugglingRegister
      tags: [Contrabbandieri]
      summary: Create an account and its player; 5 a minute for each address
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingRegistration"}}}
      responses:
        "201":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingSession"}}}
        "409":
          description: EMAIL_TAKEN or NICKNAME_TAKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/auth/login:
    post:
      operationId: smugglingLogin
      tags: [Contrabbandieri]
      summary: Sign in; 5 a minute for each address
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingCredentials"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingSession"}}}
        "401":
          description: INVALID_CREDENTIALS
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "403":
          description: ACCOUNT_BANNED
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/auth/refresh:
    post:
      operationId: smugglingRefresh
      tags: [Contrabbandieri]
      summary: Trade a refresh token for a new pair
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingRefreshToken"}}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingSession"}}}
        "401":
          description: INVALID_TOKEN
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/auth/me:
    get:
      operationId: smugglingIdentity
      tags: [Contrabbandieri]
      summary: The account and its player
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingIdentity"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/player/me:
    get:
      operationId: smugglingPlayer
      tags: [Contrabbandieri]
      summary: "The player, created on first use"
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingPlayer"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/player/travel:
    post:
      operationId: smugglingTravel
      tags: [Contrabbandieri]
      summary: Go to another city at once
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingKey"}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingDestination"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingJourney"}}}
        "404":
          description: CITY_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "409":
          description: ALREADY_IN_CITY or INSUFFICIENT_MONEY
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/inventory:
    get:
      operationId: smugglingInventory
      tags: [Contrabbandieri]
      summary: The cargo
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingInventory"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/cities:
    get:
      operationId: smugglingCities
      tags: [Contrabbandieri]
      summary: The map
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SmugglingCity"}}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/cities/{cityId}:
    get:
      operationId: smugglingCity
      tags: [Contrabbandieri]
      summary: One city
      security: [{player: []}]
      parameters:
        - {name: cityId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingCity"}}}
        "404":
          description: CITY_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/events/current:
    get:
      operationId: smugglingEvents
      tags: [Contrabbandieri]
      summary: The current events of every city
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SmugglingEvent"}}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/market/current:
    get:
      operationId: smugglingMarket
      tags: [Contrabbandieri]
      summary: The market of the player's city
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingMarket"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/market/quote:
    get:
      operationId: smugglingQuote
      tags: [Contrabbandieri]
      summary: What an order would come to now
      security: [{player: []}]
      parameters:
        - {name: itemId, in: query, required: true, schema: {type: string}}
        - {name: quantity, in: query, required: true, schema: {type: integer, minimum: 1, maximum: 10000}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingQuote"}}}
        "404":
          description: ITEM_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/market/buy:
    post:
      operationId: smugglingBuy
      tags: [Contrabbandieri]
      summary: Buy goods
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingKey"}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingOrder"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingTrade"}}}
        "404":
          description: ITEM_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "409":
          description: "OVER_CAPACITY, LIMIT_EXCEEDED or INSUFFICIENT_MONEY"
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/market/sell:
    post:
      operationId: smugglingSell
      tags: [Contrabbandieri]
      summary: Sell goods
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingKey"}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingOrder"}}}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingTrade"}}}
        "404":
          description: ITEM_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "409":
          description: "INSUFFICIENT_GOODS, LIMIT_EXCEEDED or MONEY_LIMIT"
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/missions/available:
    get:
      operationId: smugglingAvailableMissions
      tags: [Contrabbandieri]
      summary: "This city's board, less what the player has taken"
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SmugglingMission"}}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/missions/active:
    get:
      operationId: smugglingActiveMissions
      tags: [Contrabbandieri]
      summary: The missions started and not yet settled
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SmugglingActiveMission"}}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/missions/{missionId}/start:
    post:
      operationId: smugglingStartMission
      tags: [Contrabbandieri]
      summary: "Start a mission, which takes its required goods"
      security: [{player: []}]
      parameters:
        - {name: missionId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/SmugglingKey"}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "201":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingActiveMission"}}}
        "404":
          description: MISSION_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "409":
          description: "MISSION_EXPIRED, MISSION_ALREADY_TAKEN, WRONG_CITY, LEVEL_TOO_LOW, TOO_MANY_MISSIONS or INSUFFICIENT_GOODS"
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/missions/{playerMissionId}/claim:
    post:
      operationId: smugglingClaimMission
      tags: [Contrabbandieri]
      summary: "Settle a mission whose time is up, from any city"
      security: [{player: []}]
      parameters:
        - {name: playerMissionId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/SmugglingKey"}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingClaim"}}}
        "404":
          description: "MISSION_NOT_FOUND, also for another player's"
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "409":
          description: "MISSION_NOT_FINISHED, MISSION_ALREADY_SETTLED or MONEY_LIMIT"
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/missions/{playerMissionId}/abandon:
    post:
      operationId: smugglingAbandonMission
      tags: [Contrabbandieri]
      summary: Give up a mission and its goods
      security: [{player: []}]
      parameters:
        - {name: playerMissionId, in: path, required: true, schema: {type: string}}
        - {$ref: "#/components/parameters/SmugglingKey"}
        - {$ref: "#/components/parameters/SmugglingLanguage"}
      responses:
        "200":
          description: OK.
          headers: {Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingAbandonment"}}}
        "404":
          description: "MISSION_NOT_FOUND, also for another player's"
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        "409":
          description: MISSION_ALREADY_SETTLED
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/order:
    get:
      operationId: smugglingOrder
      tags: [Contrabbandieri]
      summary: Tell what became of an action, without carrying it out
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "200":
          description: OK, also for a key that was never used.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyedOrder"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/order/cancel:
    post:
      operationId: smugglingCancelOrder
      tags: [Contrabbandieri]
      summary: Void an action's key, or get its result if it came first
      security: [{player: []}]
      parameters:
        - {$ref: "#/components/parameters/IdempotencyKey"}
      responses:
        "200":
          description: The state is `cancelled` or `done`, for good.
          content: {application/json: {schema: {$ref: "#/components/schemas/KeyedOrder"}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/leaderboard/money:
    get:
      operationId: smugglingMoneyBoard
      tags: [Contrabbandieri]
      summary: "The best players by money; of equals, the older account first"
      security: [{player: []}]
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 10}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SmugglingRank"}}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /api/v1/leaderboard/reputation:
    get:
      operationId: smugglingReputationBoard
      tags: [Contrabbandieri]
      summary: "The best players by reputation; of equals, the older account first"
      security: [{player: []}]
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 10}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SmugglingRank"}}}}
        default: {$ref: "#/components/responses/SmugglingError"}
  /admin/players/{user_id}/smuggling:
    get:
      operationId: smugglingRecord
      tags: [Support]
      summary: A player's state in Contrabbandieri
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingRecord"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/smuggling/transactions:
    get:
      operationId: smugglingTransactions
      tags: [Support]
      summary: A player's ledger in Contrabbandieri
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingTransactionPage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
  /admin/players/{user_id}/smuggling/missions:
    get:
      operationId: smugglingMissionHistory
      tags: [Support]
      summary: The missions that a player has started
      security: [{admin: []}]
      x-scopes: ["players:read"]
      parameters:
        - {name: user_id, in: path, required: true, schema: {type: integer, format: int64}}
        - {$ref: "#/components/parameters/Limit"}
        - {$ref: "#/components/parameters/Cursor"}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingMissionRecordPage"}}}
        "404":
          description: USER_NOT_FOUND
          content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
        default: {$ref: "#/components/responses/Error"}
components:
  parameters:
    SmugglingKey:
      name: Idempotency-Key
      in: header
      schema: {type: string, minLength: 1, maxLength: 257}
      description: >-
        1 to 255 printable ASCII characters, with or without double quotes. A key that
        has succeeded gets the same bytes again, and 422 with any other request.
        A key that was voided gets 409 ORDER_CANCELLED.
    SmugglingLanguage:
      name: Accept-Language
      in: header
      schema: {type: string}
      description: Picks English, the default, or Italian for names and titles.
  responses:
    SmugglingError:
      description: A refusal, or an outage.
      content: {application/json: {schema: {$ref: "#/components/schemas/SmugglingError"}}}
  schemas:
    SmugglingError:
      type: object
      required: [error]
      properties:
        error: {$ref: "#/components/schemas/Error"}
    SmugglingRegistration:
      type: object
      required: [email, password, username]
      properties:
        email: {type: string}
        password: {type: string, minLength: 8, maxLength: 256}
        username: {type: string, minLength: 3, maxLength: 32, description: The account's nickname.}
    SmugglingCredentials:
      type: object
      required: [email, password]
      properties:
        email: {type: string}
        password: {type: string}
    SmugglingRefreshToken:
      type: object
      required: [refreshToken]
      properties:
        refreshToken: {type: string}
    SmugglingUser:
      type: object
      required: [id, email, username]
      properties:
        id: {type: integer, format: int64}
        email: {type: string}
        username: {type: string}
    SmugglingIdentity:
      type: object
      required: [user, player]
      properties:
        user: {$ref: "#/components/schemas/SmugglingUser"}
        player: {$ref: "#/components/schemas/SmugglingPlayer"}
    SmugglingSession:
      type: object
      required: [token, refreshToken, user, player]
      properties:
        token: {type: string, description: The access token of every game.}
        refreshToken: {type: string}
        user: {$ref: "#/components/schemas/SmugglingUser"}
        player: {$ref: "#/components/schemas/SmugglingPlayer"}
    SmugglingPlayer:
      type: object
      required: [id, name, money, level, xp, xpToNextLevel, reputation, currentCity, maxActiveMissions]
      properties:
        id: {type: integer, format: int64, description: The account's id.}
        name: {type: string}
        money: {type: integer, format: int64, minimum: 0}
        level: {type: integer, format: int64}
        xp: {type: integer, format: int64, minimum: 0, description: Counts from 0 in each level.}
        xpToNextLevel: {type: integer, format: int64, description: The xp at which the next level comes.}
        reputation: {type: integer, format: int64, description: Can be negative.}
        currentCity: {$ref: "#/components/schemas/SmugglingCityRef"}
        maxActiveMissions: {type: integer, format: int64}
    SmugglingCityRef:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
    SmugglingCity:
      type: object
      required: [id, name, description, riskLevel, policePressure, economyModifier, travelCost, x, "y", itemModifiers]
      properties:
        id: {type: string}
        name: {type: string}
        description: {type: string}
        riskLevel: {type: integer, format: int64}
        policePressure: {type: number, description: Includes the current events.}
        economyModifier: {type: number}
        travelCost: {type: integer, format: int64, minimum: 0}
        x: {type: number, description: 0 to 100 from the left.}
        "y": {type: number, description: 0 to 100 from the top.}
        itemModifiers: {type: object, additionalProperties: {type: number}, description: "What is cheap or dear here, by item id. The market's basePrice already includes it."}
    SmugglingDestination:
      type: object
      required: [cityId]
      properties:
        cityId: {type: string}
    SmugglingJourney:
      type: object
      required: [cost, player]
      properties:
        cost: {type: integer, format: int64, minimum: 0}
        player: {$ref: "#/components/schemas/SmugglingPlayer"}
    SmugglingEvent:
      type: object
      required: [id, kind, name, description, cityId, startsAt, endsAt, priceModifier, itemModifiers, policeModifier]
      properties:
        id: {type: string}
        kind: {type: string, description: Its id in the balance file.}
        name: {type: string}
        description: {type: string}
        cityId: {type: string, nullable: true, description: Null for a global event.}
        startsAt: {type: string, format: date-time}
        endsAt: {type: string, format: date-time}
        priceModifier: {type: number, description: Multiplies every price.}
        itemModifiers: {type: object, additionalProperties: {type: number}, description: Further multipliers by item id.}
        policeModifier: {type: number}
    SmugglingMarket:
      type: object
      required: [city, items, events]
      properties:
        city: {$ref: "#/components/schemas/SmugglingCity"}
        items: {type: array, items: {$ref: "#/components/schemas/SmugglingListing"}}
        events: {type: array, items: {$ref: "#/components/schemas/SmugglingEvent"}}
    SmugglingListing:
      type: object
      required: [itemId, name, basePrice, weight, buyPrice, sellPrice, demand, supply, trend]
      properties:
        itemId: {type: string}
        name: {type: string}
        basePrice: {type: integer, format: int64, description: In this city.}
        weight: {type: integer, format: int64}
        buyPrice: {type: integer, format: int64, minimum: 0, description: For the next unit.}
        sellPrice: {type: integer, format: int64, minimum: 0, description: For the next unit.}
        demand: {type: number}
        supply: {type: number}
        trend: {type: string, enum: [up, down, steady], description: Against the city's usual price.}
    SmugglingQuote:
      type: object
      required: [buyTotal, sellTotal]
      properties:
        buyTotal: {type: integer, format: int64, minimum: 0}
        sellTotal: {type: integer, format: int64, minimum: 0}
    SmugglingOrder:
      type: object
      required: [itemId, quantity]
      properties:
        itemId: {type: string}
        quantity: {type: integer, minimum: 1, maximum: 10000}
        limit: {type: integer, format: int64, nullable: true, minimum: 0, description: The highest total to pay or the lowest to be paid.}
    SmugglingTrade:
      type: object
      required: [total, player]
      properties:
        total: {type: integer, format: int64, minimum: 0}
        player: {$ref: "#/components/schemas/SmugglingPlayer"}
    SmugglingInventory:
      type: object
      required: [items, totalWeight, capacity]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SmugglingHolding"}}
        totalWeight: {type: integer, format: int64, minimum: 0}
        capacity: {type: integer, format: int64}
    SmugglingHolding:
      type: object
      required: [itemId, name, quantity, weight]
      properties:
        itemId: {type: string}
        name: {type: string}
        quantity: {type: integer, format: int64, minimum: 0}
        weight: {type: integer, format: int64, description: Of one unit.}
    SmugglingLot:
      type: object
      required: [itemId, name, quantity]
      properties:
        itemId: {type: string}
        name: {type: string}
        quantity: {type: integer, format: int64, minimum: 0}
    SmugglingMission:
      type: object
      required: [id, cityId, type, title, risk, successChance, minLevel, durationSeconds, rewardMoney, rewardXp, rewardReputation, fine, requiredItems, loot, expiresAt]
      properties:
        id: {type: string}
        cityId: {type: string}
        type: {type: string, description: "DELIVERY, THEFT, SMUGGLING or INTEL in the built-in world."}
        title: {type: string}
        risk: {type: number}
        successChance: {type: number, description: For this player; fixed at the start.}
        minLevel: {type: integer, format: int64}
        durationSeconds: {type: integer, format: int64}
        rewardMoney: {type: integer, format: int64, minimum: 0}
        rewardXp: {type: integer, format: int64, minimum: 0}
        rewardReputation: {type: integer, format: int64, minimum: 0}
        fine: {type: integer, format: int64, minimum: 0, description: What a failure costs at most; fixed at the start.}
        failureReputation: {type: integer, format: int64, minimum: 0, description: The reputation that a failure takes away.}
        abandonReputation: {type: integer, format: int64, minimum: 0, description: The reputation that giving up takes away.}
        requiredItems: {type: array, items: {$ref: "#/components/schemas/SmugglingLot"}}
        loot: {type: array, items: {$ref: "#/components/schemas/SmugglingLot"}}
        expiresAt: {type: string, format: date-time, description: When it leaves the board.}
    SmugglingActiveMission:
      type: object
      required: [id, mission, startedAt, completesAt, claimable]
      properties:
        id: {type: string, description: The playerMissionId.}
        mission: {$ref: "#/components/schemas/SmugglingMission"}
        startedAt: {type: string, format: date-time}
        completesAt: {type: string, format: date-time}
        claimable: {type: boolean}
    SmugglingClaim:
      type: object
      required: [success, money, xp, reputation, loot, fine, player]
      properties:
        success: {type: boolean}
        money: {type: integer, format: int64, minimum: 0}
        xp: {type: integer, format: int64, minimum: 0}
        reputation: {type: integer, format: int64, description: Negative after a failure.}
        loot: {type: array, items: {$ref: "#/components/schemas/SmugglingLot"}}
        fine: {type: integer, format: int64, minimum: 0}
        player: {$ref: "#/components/schemas/SmugglingPlayer"}
    SmugglingAbandonment:
      type: object
      required: [player]
      properties:
        player: {$ref: "#/components/schemas/SmugglingPlayer"}
    SmugglingRank:
      type: object
      required: [rank, name, value]
      properties:
        rank: {type: integer, format: int64}
        name: {type: string}
        value: {type: integer, format: int64}
    SmugglingRecord:
      type: object
      required: [player]
      properties:
        player: {$ref: "#/components/schemas/SmugglingPlayerRecord"}
    SmugglingPlayerRecord:
      type: object
      nullable: true
      description: Null for an account that has never played.
      required: [money, level, xp, xp_to_next_level, reputation, city_id, city_name, cargo, cargo_weight, capacity, active_missions]
      properties:
        money: {type: integer, format: int64, minimum: 0}
        level: {type: integer, format: int64}
        xp: {type: integer, format: int64, minimum: 0}
        xp_to_next_level: {type: integer, format: int64}
        reputation: {type: integer, format: int64}
        city_id: {type: string}
        city_name: {type: string}
        cargo: {type: array, items: {$ref: "#/components/schemas/SmugglingCargoRecord"}}
        cargo_weight: {type: integer, format: int64, minimum: 0}
        capacity: {type: integer, format: int64}
        active_missions: {type: array, items: {$ref: "#/components/schemas/SmugglingMissionRecord"}}
    SmugglingCargoRecord:
      type: object
      required: [item_id, name, quantity]
      properties:
        item_id: {type: string}
        name: {type: string}
        quantity: {type: integer, format: int64, minimum: 0}
    SmugglingMissionRecord:
      type: object
      required: [id, mission_id, city_id, type, title, success_chance, reward_money, status, money, started_at, completes_at, settled_at]
      properties:
        id: {type: string}
        mission_id: {type: string}
        city_id: {type: string}
        type: {type: string}
        title: {type: string}
        success_chance: {type: number}
        reward_money: {type: integer, format: int64, minimum: 0}
        status: {type: string, description: "ACTIVE, SUCCEEDED, FAILED or ABANDONED."}
        money: {type: integer, format: int64, description: The reward paid or minus the fine paid.}
        started_at: {type: string, format: date-time}
        completes_at: {type: string, format: date-time}
        settled_at: {type: string, format: date-time, nullable: true}
    SmugglingMissionRecordPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SmugglingMissionRecord"}}
        next_cursor: {type: string, nullable: true}
    SmugglingTransaction:
      type: object
      required: [id, type, amount, reason, reference_id, quantity, balance, city_id, created_at]
      properties:
        id: {type: integer, format: int64}
        type: {type: string, enum: [CREDIT, DEBIT]}
        amount: {type: integer, format: int64, minimum: 1}
        reason: {type: string, description: "STARTING_MONEY, MARKET_BUY, MARKET_SELL, TRAVEL, MISSION_REWARD or MISSION_FINE."}
        reference_id: {type: string, nullable: true, description: "The item, the destination or the started mission."}
        quantity: {type: integer, format: int64, minimum: 0, description: The units traded.}
        balance: {type: integer, format: int64, minimum: 0, description: Afterwards.}
        city_id: {type: string, description: Afterwards.}
        created_at: {type: string, format: date-time}
    SmugglingTransactionPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SmugglingTransaction"}}
        next_cursor: {type: string, nullable: true}
