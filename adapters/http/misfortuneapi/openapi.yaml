paths:
  /api/sessions:
    post:
      operationId: startSession
      tags: [Gioco della Sfortuna]
      summary: Sign in, and get a cookie
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneCredentials"}}}
      responses:
        "201":
          description: Signed in. The cookie is HttpOnly and SameSite=Lax.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneUser"}}}
        "401":
          description: The email or the password is wrong.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The account is banned, or the origin is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/sessions/current:
    get:
      operationId: currentSession
      tags: [Gioco della Sfortuna]
      summary: Tell who is signed in
      security: [{cookie: []}]
      parameters:
        - {name: optional, in: query, allowEmptyValue: true, schema: {type: string}, description: Answer a visitor with 204 in place of 401.}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneUser"}}}
        "204":
          description: Nobody, with `optional`.
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
    delete:
      operationId: endSession
      tags: [Gioco della Sfortuna]
      summary: End the cookie, on the server too
      security: [{cookie: []}]
      responses:
        "200":
          description: Signed out, also if nobody was signed in.
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/game:
    post:
      operationId: startMisfortuneGame
      tags: [Gioco della Sfortuna]
      summary: Start a game
      security: [{cookie: []}, {player: []}]
      parameters:
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "201":
          description: The first three cards. The clock is not running yet.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneNewGame"}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "429":
          description: Too many in a short time.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/game/{gameId}:
    get:
      operationId: readMisfortuneGame
      tags: [Gioco della Sfortuna]
      summary: Read a game
      security: [{cookie: []}, {player: []}]
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneState"}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: The player has no such game.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/game/{gameId}/next:
    get:
      operationId: nextMisfortuneGameCard
      tags: [Gioco della Sfortuna]
      summary: Deal a card and start its clock
      description: During a round it gives the same card. A round older than 33 seconds first counts as a miss.
      security: [{cookie: []}, {player: []}]
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
        - $ref: "#/components/parameters/MisfortuneRound"
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneTurn"}}}
        "400":
          description: The game is over, or `round` is neither running nor the next one.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: The player has no such game.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/game/{gameId}/guess:
    post:
      operationId: guessMisfortuneGameCard
      tags: [Gioco della Sfortuna]
      summary: Place the card; safe to repeat
      security: [{cookie: []}, {player: []}]
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
        - $ref: "#/components/parameters/MisfortuneLanguage"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneGuess"}}}
      responses:
        "200":
          description: The round is settled. A guess after 33 seconds is a miss, which the game's `lastRound` calls `late`.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneOutcome"}}}
        "400":
          description: Another move settled that round.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: No such game, or no round of it showed that card.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "422":
          description: A field is missing, fractional or out of range.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/game/{gameId}/timeout:
    post:
      operationId: timeOutMisfortuneGameCard
      tags: [Gioco della Sfortuna]
      summary: Give the card up, from 29 seconds on; safe to repeat
      security: [{cookie: []}, {player: []}]
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneTimeout"}}}
      responses:
        "200":
          description: The round is a miss.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneMiss"}}}
        "400":
          description: Time remains, or a guess settled that round.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: No such game, or no round of it showed that card.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "422":
          description: A field is missing, fractional or out of range.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/demo/game:
    post:
      operationId: startMisfortuneDemo
      tags: [Gioco della Sfortuna]
      summary: Start a demo of one round, which is kept for a day
      parameters:
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "201":
          description: The first three cards. The clock is not running yet.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneNewGame"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "429":
          description: Too many in a short time.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/demo/game/{gameId}:
    get:
      operationId: readMisfortuneDemo
      tags: [Gioco della Sfortuna]
      summary: Read a demo
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneState"}}}
        "404":
          description: There is no such demo.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/demo/game/{gameId}/next:
    get:
      operationId: nextMisfortuneDemoCard
      tags: [Gioco della Sfortuna]
      summary: Deal a card and start its clock
      description: During a round it gives the same card. A round older than 33 seconds first counts as a miss.
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
        - $ref: "#/components/parameters/MisfortuneRound"
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneTurn"}}}
        "400":
          description: The demo is over, or `round` is neither running nor the next one.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: There is no such demo.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/demo/game/{gameId}/guess:
    post:
      operationId: guessMisfortuneDemoCard
      tags: [Gioco della Sfortuna]
      summary: Place the card; safe to repeat
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
        - $ref: "#/components/parameters/MisfortuneLanguage"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneGuess"}}}
      responses:
        "200":
          description: The round is settled. A guess after 33 seconds is a miss, which the game's `lastRound` calls `late`.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneOutcome"}}}
        "400":
          description: Another move settled that round.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: No such demo, or no round of it showed that card.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "422":
          description: A field is missing, fractional or out of range.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/demo/game/{gameId}/timeout:
    post:
      operationId: timeOutMisfortuneDemoCard
      tags: [Gioco della Sfortuna]
      summary: Give the card up, from 29 seconds on; safe to repeat
      parameters:
        - $ref: "#/components/parameters/MisfortuneGameID"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneTimeout"}}}
      responses:
        "200":
          description: The round is a miss.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneMiss"}}}
        "400":
          description: Time remains, or a guess settled that round.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "403":
          description: The request comes from an origin that is not allowed.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "404":
          description: No such demo, or no round of it showed that card.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        "422":
          description: A field is missing, fractional or out of range.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/games:
    get:
      operationId: listMisfortuneGames
      tags: [Gioco della Sfortuna]
      summary: List finished games, newest first
      security: [{cookie: []}, {player: []}]
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 2000, default: 2000}}
        - {name: before, in: query, schema: {type: integer, format: int64}, description: The last gameId of the page before.}
        - $ref: "#/components/parameters/MisfortuneLanguage"
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneHistory"}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /api/user/games/unfinished:
    get:
      operationId: listUnfinishedMisfortuneGames
      tags: [Gioco della Sfortuna]
      summary: List the games that can go on, newest first
      security: [{cookie: []}, {player: []}]
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 100}}
        - {name: before, in: query, schema: {type: integer, format: int64}, description: The last gameId of the page before.}
      responses:
        "200":
          description: OK.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/MisfortuneUnfinishedGame"}}}}
        "401":
          description: Not signed in.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
  /public/cards/{file}:
    get:
      operationId: misfortunePicture
      tags: [Gioco della Sfortuna]
      summary: Get a card's picture, at /public/ and its `image`
      parameters:
        - {name: file, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The picture, which never changes.
          content: {image/*: {}}
        "304":
          description: Not modified.
        "404":
          description: No deck has had this picture.
          content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
        default: {$ref: "#/components/responses/MisfortuneError"}
components:
  securitySchemes:
    cookie: {type: apiKey, in: cookie, name: baule_session, description: Set by POST /api/sessions.}
  parameters:
    MisfortuneGameID: {name: gameId, in: path, required: true, schema: {$ref: "#/components/schemas/MisfortuneID"}}
    MisfortuneRound:
      name: round
      in: query
      schema: {type: integer, minimum: 1}
      description: >-
        Deals or repeats only the round of this number, and counts no miss. A request that
        is held up on its way then cannot start a later round.
    MisfortuneLanguage: {name: Accept-Language, in: header, schema: {type: string}, description: "Picks the cards' names: en (the default) or it."}
  responses:
    MisfortuneError:
      description: A refusal, or an outage.
      content: {application/json: {schema: {$ref: "#/components/schemas/MisfortuneError"}}}
  schemas:
    MisfortuneID: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
    MisfortuneStatus: {type: string, enum: [ongoing, won, lost]}
    MisfortuneHand: {type: array, minItems: 3, maxItems: 6, items: {$ref: "#/components/schemas/MisfortuneCard"}, description: Sorted by badluck.}
    MisfortuneHistory: {type: array, items: {$ref: "#/components/schemas/MisfortunePastGame"}}
    MisfortuneOutcome:
      oneOf:
        - $ref: "#/components/schemas/MisfortuneHit"
        - $ref: "#/components/schemas/MisfortuneMiss"
    MisfortuneError:
      type: object
      required: [error]
      properties:
        error: {type: string}
    MisfortuneCredentials:
      type: object
      required: [username, password]
      properties:
        username: {type: string, description: The account's email.}
        password: {type: string, format: password}
    MisfortuneUser:
      type: object
      required: [id, username, name]
      properties:
        id: {type: integer, format: int64}
        username: {type: string, description: The email.}
        name: {type: string, description: The nickname.}
    MisfortuneCard:
      type: object
      required: [id, name, image, badluck]
      properties:
        id: {$ref: "#/components/schemas/MisfortuneID"}
        name: {type: string}
        image: {type: string, description: The path of its picture under /public/.}
        badluck: {type: number, minimum: 1, maximum: 100}
    MisfortuneNewGame:
      type: object
      required: [gameId, initialCards]
      properties:
        gameId: {$ref: "#/components/schemas/MisfortuneID"}
        initialCards: {$ref: "#/components/schemas/MisfortuneHand"}
    MisfortuneState:
      type: object
      required: [playerCards, roundNumber, wrongGuesses, gameStatus]
      properties:
        playerCards: {$ref: "#/components/schemas/MisfortuneHand"}
        roundNumber: {type: integer, minimum: 1, maximum: 6, description: The rounds dealt plus one.}
        wrongGuesses: {type: integer, minimum: 0, maximum: 3}
        gameStatus: {$ref: "#/components/schemas/MisfortuneStatus"}
        lastRound: {$ref: "#/components/schemas/MisfortuneLastRound"}
    MisfortuneLastRound:
      type: object
      description: The round dealt last. It is absent before the first.
      required: [card, result, secondsLeft]
      properties:
        card:
          type: object
          required: [id, name, image]
          properties:
            id: {$ref: "#/components/schemas/MisfortuneID"}
            name: {type: string}
            image: {type: string, description: The path of its picture under /public/.}
        result:
          type: string
          enum: [open, correct, wrong, late, timeout]
          description: A guess after 33 seconds is `late`, wherever it put the card. With `timeout`, no guess came.
        secondsLeft: {type: integer, minimum: 0, maximum: 30, description: 0 once the round is settled.}
    MisfortuneUnfinishedGame:
      type: object
      required: [gameId, startedAt, totalCardsCollected, wrongGuesses]
      properties:
        gameId: {$ref: "#/components/schemas/MisfortuneID"}
        startedAt: {type: string, format: date-time}
        totalCardsCollected: {type: integer, minimum: 3, maximum: 5}
        wrongGuesses: {type: integer, minimum: 0, maximum: 2}
    MisfortuneTurn:
      type: object
      required: [id, name, image, secondsLeft]
      properties:
        id: {$ref: "#/components/schemas/MisfortuneID"}
        name: {type: string}
        image: {type: string, description: The path of its picture under /public/.}
        secondsLeft: {type: integer, minimum: 0, maximum: 30}
    MisfortuneGuess:
      type: object
      required: [cardId, position]
      properties:
        cardId: {$ref: "#/components/schemas/MisfortuneID"}
        position: {type: integer, minimum: 0, maximum: 5, description: How many held cards have a lower index.}
    MisfortuneTimeout:
      type: object
      required: [cardId]
      properties:
        cardId: {$ref: "#/components/schemas/MisfortuneID"}
    MisfortuneHit:
      type: object
      required: [result, card, numPlayerCards, gameStatus]
      properties:
        result: {type: string, enum: [correct]}
        card: {$ref: "#/components/schemas/MisfortuneCard"}
        numPlayerCards: {type: integer, minimum: 4, maximum: 6}
        gameStatus: {$ref: "#/components/schemas/MisfortuneStatus"}
    MisfortuneMiss:
      type: object
      required: [result, gameStatus, wrongGuesses]
      properties:
        result: {type: string, enum: [wrong]}
        gameStatus: {$ref: "#/components/schemas/MisfortuneStatus"}
        wrongGuesses: {type: integer, minimum: 1, maximum: 3}
    MisfortunePastGame:
      type: object
      required: [gameId, status, startedAt, totalCardsCollected, cards]
      properties:
        gameId: {$ref: "#/components/schemas/MisfortuneID"}
        status: {type: string, enum: [won, lost]}
        startedAt: {type: string, format: date-time}
        totalCardsCollected: {type: integer, minimum: 3, maximum: 6}
        cards: {type: array, items: {$ref: "#/components/schemas/MisfortunePastCard"}}
    MisfortunePastCard:
      type: object
      required: [id, name, roundNumber, isWon, isInitial]
      properties:
        id: {$ref: "#/components/schemas/MisfortuneID"}
        name: {type: string}
        roundNumber: {type: integer, nullable: true, description: Null for an initial card.}
        isWon: {type: boolean}
        isInitial: {type: boolean}
