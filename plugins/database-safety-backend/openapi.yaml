openapi: 3.1.0
info:
  title: Database Safety
  version: '1'
  description: >-
    Fields may be added to any answer; none is removed or renamed. In a query or a JSON body, text is
    trimmed, an empty value counts as absent, and unknown names are ignored. A body may have any content type.
  license: { name: Apache-2.0, identifier: Apache-2.0 }
servers:
  - url: /api/database-safety/v1
security:
  - token: []

paths:
  /plans:
    post:
      operationId: uploadPlan
      summary: Store a plan, superseding the last one with its key. A repeat changes nothing.
      parameters:
        - $ref: '#/components/parameters/root'
        - $ref: '#/components/parameters/ref'
        - $ref: '#/components/parameters/repo'
        - $ref: '#/components/parameters/workspace'
        - {
            name: plannedAt,
            in: query,
            schema: { $ref: '#/components/schemas/Instant' },
            description: 'Orders plans with one key. Defaults to the plan’s own time, else its arrival.',
          }
        - { name: commit, in: query, schema: { $ref: '#/components/schemas/Line' } }
        - {
            name: author,
            in: query,
            schema: { $ref: '#/components/schemas/Line' },
            description: 'A user’s entity ref, login or email.',
          }
        - {
            name: url,
            in: query,
            schema: { type: string, format: http-url, maxLength: 2000 },
            description: The pull request or job; http or https.,
          }
        - {
            name: entity,
            in: query,
            schema: { type: string, format: entity-ref, maxLength: 255 },
            description: The entity that it was made for.,
          }
        - $ref: '#/components/parameters/cluster'
      requestBody: { $ref: '#/components/requestBodies/plan' }
      responses:
        '201': { $ref: '#/components/responses/plan' }
        default: { $ref: '#/components/responses/error' }
    get:
      operationId: listPlans
      summary: The pending plans; those that await the caller’s decision come first.
      parameters:
        - { name: root, in: query, schema: { $ref: '#/components/schemas/RootPath' } }
        - { name: ref, in: query, schema: { $ref: '#/components/schemas/Line' } }
        - { name: repo, in: query, schema: { $ref: '#/components/schemas/Line' } }
        - { name: workspace, in: query, schema: { $ref: '#/components/schemas/Line' } }
      responses:
        '200':
          description: The queue.
          content: { application/json: { schema: { $ref: '#/components/schemas/PlanQueue' } } }
        default: { $ref: '#/components/responses/error' }
  /plans/{id}:
    get:
      operationId: getPlan
      summary: A plan. While it is pending, it is judged against the state now.
      parameters: [{ $ref: '#/components/parameters/id' }]
      responses:
        '200': { $ref: '#/components/responses/plan' }
        default: { $ref: '#/components/responses/error' }
  /plans/{id}/end:
    post:
      operationId: endPlan
      summary: End a plan. 409 if it has ended otherwise.
      parameters: [{ $ref: '#/components/parameters/id' }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/EndRequest' } } }
      responses:
        '200': { $ref: '#/components/responses/plan' }
        default: { $ref: '#/components/responses/error' }
  /plans/{id}/decisions:
    post:
      operationId: decide
      summary: Decide on a plan. 403 for its author or a service; 409 for a stale fingerprint.
      parameters: [{ $ref: '#/components/parameters/id' }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/DecisionRequest' } } }
      responses:
        '201': { $ref: '#/components/responses/plan' }
        default: { $ref: '#/components/responses/error' }
  /gate:
    get:
      operationId: askGate
      summary: Whether the plan with this digest may be applied now.
      parameters:
        - $ref: '#/components/parameters/root'
        - $ref: '#/components/parameters/ref'
        - $ref: '#/components/parameters/repo'
        - $ref: '#/components/parameters/workspace'
        - { name: digest, in: query, required: true, schema: { $ref: '#/components/schemas/Line' } }
      responses:
        '200':
          description: The answer, whether it allows or not.
          content: { application/json: { schema: { $ref: '#/components/schemas/GateAnswer' } } }
        default: { $ref: '#/components/responses/error' }
  /check:
    post:
      operationId: checkPlan
      summary: Judge a plan against the live state. Nothing is stored.
      parameters:
        - {
            name: root,
            in: query,
            schema: { $ref: '#/components/schemas/RootPath' },
            description: Applies that root’s settings.,
          }
        - $ref: '#/components/parameters/repo'
        - $ref: '#/components/parameters/workspace'
        - $ref: '#/components/parameters/cluster'
      requestBody: { $ref: '#/components/requestBodies/plan' }
      responses:
        '200':
          description: The report, as the CLI’s `check --format json` prints it.
          content: { application/json: { schema: { $ref: '#/components/schemas/Report' } } }
        default: { $ref: '#/components/responses/error' }
  /entities/{kind}/{namespace}/{name}:
    get:
      operationId: getEntity
      summary: Whether it is safe to apply, for one catalog entity.
      parameters:
        - { name: kind, in: path, required: true, schema: { type: string } }
        - { name: namespace, in: path, required: true, schema: { type: string } }
        - { name: name, in: path, required: true, schema: { type: string } }
      responses:
        '200':
          description: The entity’s report.
          content: { application/json: { schema: { $ref: '#/components/schemas/EntityReport' } } }
        default: { $ref: '#/components/responses/error' }
  /databases:
    get:
      operationId: listDatabases
      summary: Every database that the caller may see.
      parameters: &databaseQuery
        - {
            name: q,
            in: query,
            schema: { type: string, maxLength: 500 },
            description: 'Words that must all occur in its names, its owners or what is wrong with it.',
          }
        - { name: id, in: query, schema: { $ref: '#/components/schemas/DatabaseId' } }
        - { name: verdict, in: query, schema: { $ref: '#/components/schemas/Verdict' } }
        - { name: ifDeleted, in: query, schema: { $ref: '#/components/schemas/Outcome' } }
        - { name: owner, in: query, schema: { $ref: '#/components/schemas/Line' } }
        - { name: cluster, in: query, schema: { $ref: '#/components/schemas/Line' } }
        - {
            name: risk,
            in: query,
            schema: { $ref: '#/components/schemas/Line' },
            description: 'A rule’s id, or `any`.',
          }
        - { name: unmatched, in: query, schema: { type: boolean } }
        - {
            name: sort,
            in: query,
            schema: { type: string, enum: [verdict, name, owner, ifDeleted, lastBackup, risks] },
            description: Ascending is worst first. Defaults to `verdict`.,
          }
        - { name: order, in: query, schema: { type: string, enum: [asc, desc] } }
        - {
            name: limit,
            in: query,
            schema: { type: integer, minimum: 1, maximum: 500, default: 50 },
          }
        - { name: cursor, in: query, schema: { type: string, format: line, maxLength: 8000 } }
      responses:
        '200':
          description: One page.
          content: { application/json: { schema: { $ref: '#/components/schemas/DatabasePage' } } }
        default: { $ref: '#/components/responses/error' }
  /databases.csv:
    get:
      operationId: exportDatabases
      summary: The same listing in full, so `limit` and `cursor` have no effect.
      parameters: *databaseQuery
      responses:
        '200':
          description: A file that is safe to open in a spreadsheet.
          content: { text/csv: { schema: { type: string } } }
        default: { $ref: '#/components/responses/error' }
  /waivers:
    post:
      operationId: waiveRisk
      summary: Waive a risk for up to a year.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/WaiverRequest' } } }
      responses:
        '201':
          description: The waiver.
          content: { application/json: { schema: { $ref: '#/components/schemas/GrantedWaiver' } } }
        default: { $ref: '#/components/responses/error' }
  /waivers/{risk}:
    delete:
      operationId: withdrawWaiver
      summary: Withdraw a waiver.
      parameters: [{ name: risk, in: path, required: true, schema: { type: string } }]
      responses:
        '204': { description: It is withdrawn. }
        default: { $ref: '#/components/responses/error' }
  /roots/retire:
    post:
      operationId: retireRoot
      summary: Forget a root’s databases, without marking them deleted. 409 while a pending plan that needs a decision concerns them.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/RetireRequest' } } }
      responses:
        '200':
          description: The root is not known any more.
          content: { application/json: { schema: { $ref: '#/components/schemas/Retirement' } } }
        default: { $ref: '#/components/responses/error' }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    root:
      { name: root, in: query, required: true, schema: { $ref: '#/components/schemas/RootPath' } }
    ref: { name: ref, in: query, required: true, schema: { $ref: '#/components/schemas/Line' } }
    repo:
      {
        name: repo,
        in: query,
        schema: { $ref: '#/components/schemas/Line' },
        description: Defaults to `default`.,
      }
    workspace:
      {
        name: workspace,
        in: query,
        schema: { $ref: '#/components/schemas/Line' },
        description: Defaults to `default`.,
      }
    cluster:
      {
        name: cluster,
        in: query,
        schema: { $ref: '#/components/schemas/Line' },
        description: 'The cluster that it deploys to, unless the configuration binds its root.',
      }
  requestBodies:
    plan:
      required: true
      description: A raw plan in any supported format, or a reduced one; plain or gzipped.
      content: { '*/*': { schema: { type: string, format: binary } } }
  responses:
    plan:
      description: The plan.
      content: { application/json: { schema: { $ref: '#/components/schemas/PlanReport' } } }
    error:
      description: 400 for bad input, 403 or 404 for a refusal, 409 for a conflict, 413 or 429 past a limit.
      content:
        application/json:
          schema:
            type: object
            required: [error]
            additionalProperties: true
            properties:
              error:
                type: object
                required: [name, message]
                additionalProperties: true
                properties: { name: { type: string }, message: { type: string } }
  schemas:
    Line: { type: string, format: line, maxLength: 255 }
    RootPath:
      {
        type: string,
        format: line,
        maxLength: 500,
        description: A leading `./` and a trailing `/` are dropped.,
      }
    DatabaseId: { type: string, format: line, maxLength: 2000 }
    Instant: { type: string, format: instant, maxLength: 40 }
    Reason: { type: string, maxLength: 2000 }
    Strings: { type: array, items: { type: string } }
    Verdict: { type: string, enum: [destructive, unknown, caution, safe] }
    Outcome: { type: string, enum: [lost, recoverable, blocked, kept, unknown] }
    Action: { type: string, enum: [create, update, delete, replace, forget, import, move, unknown] }
    Change:
      type: object
      required: [address, type, action]
      properties:
        address: { type: string }
        unit: { type: string }
        deposed: { type: string }
        type: { type: string }
        action: { $ref: '#/components/schemas/Action' }
        unrelated:
          type: string
          description: Set on a deletion that was passed over, to why it concerns no database.
    Evidence:
      type: object
      required: [fact, source]
      properties: { fact: { type: string }, source: { type: string }, observedAt: { type: string } }
    Remedy:
      type: object
      required: [summary, steps]
      properties:
        summary: { type: string }
        steps:
          type: array
          items:
            type: object
            required: [text]
            properties:
              { text: { type: string }, code: { type: string }, language: { type: string } }
    Finding:
      type: object
      description: Its texts are plain, with names between backticks. Findings come worst first.
      required: [id, rule, verdict, message, headline, evidence, remedy]
      properties:
        id: { type: string }
        rule: { type: string }
        verdict: { $ref: '#/components/schemas/Verdict' }
        message: { type: string, description: '`headline`, `cause` and `survives`, joined.' }
        headline: { type: string }
        cause: { type: string }
        survives: { type: string }
        evidence: { type: array, items: { $ref: '#/components/schemas/Evidence' } }
        remedy: { $ref: '#/components/schemas/Remedy' }
        address: { type: string }
        unit: { type: string }
        database: { type: string }
        candidates: { $ref: '#/components/schemas/Strings' }
        subject: { enum: [database, volume, key, backups] }
        outcome: { $ref: '#/components/schemas/Outcome' }
        action: { $ref: '#/components/schemas/Action' }
        trigger:
          description: What sets the deletion off.
          enum:
            [
              tainted,
              forced,
              requested,
              triggered,
              removed,
              rekeyed,
              renamed,
              deposed,
              edited,
              pruned,
              terminating,
            ]
        forcedBy: { $ref: '#/components/schemas/Strings' }
        deletes:
          description: The names of the holdings that go, where `subject` is only a part of the database.
          $ref: '#/components/schemas/Strings'
        copies:
          type: array
          description: What makes the outcome `recoverable`.
          items:
            type: object
            required: [kind]
            properties:
              kind: { enum: [final-snapshot, backups, snapshot, volume, replica, source, undelete] }
              name: { type: string }
              upTo: { type: string }
        replacement:
          type: object
          required: [startsFrom]
          properties:
            startsFrom: { enum: [empty, copy, volumes, nothing, unknown] }
            source: { type: string }
    PendingFinding:
      allOf:
        - $ref: '#/components/schemas/Finding'
        - type: object
          properties:
            planId: { type: string, description: Absent where it is pending in a cluster. }
    Risk:
      type: object
      required: [id, rule, title, database, message, evidence, remedy]
      properties:
        id: { type: string }
        rule: { type: string }
        title: { type: string }
        database: { type: string }
        message: { type: string }
        evidence: { type: array, items: { $ref: '#/components/schemas/Evidence' } }
        remedy: { $ref: '#/components/schemas/Remedy' }
    WaivableRisk:
      description: A risk, which counts for nothing while it has a waiver.
      allOf:
        - $ref: '#/components/schemas/Risk'
        - type: object
          properties: { waiver: { $ref: '#/components/schemas/Waiver' } }
    Waiver:
      type: object
      required: [by, reason, until]
      properties: { by: { type: string }, reason: { type: string }, until: { type: string } }
    GrantedWaiver:
      allOf:
        - $ref: '#/components/schemas/Waiver'
        - type: object
          required: [database]
          properties: { database: { type: string } }
    WaiverRequest:
      type: object
      required: [database, risk, reason, until]
      properties:
        database: { $ref: '#/components/schemas/DatabaseId' }
        risk: { $ref: '#/components/schemas/Line', description: The id of one of its risks. }
        reason: { $ref: '#/components/schemas/Reason' }
        until: { $ref: '#/components/schemas/Instant' }
    Database:
      type: object
      required: [id, name, kind, health, backups, ifDeleted, survives, holdings, evidence, source]
      properties:
        id: { type: string }
        name: { type: string }
        kind: { type: string }
        cluster: { type: string }
        namespace: { type: string }
        identifier: { type: string }
        arn: { type: string }
        engine: { type: string }
        version: { type: string }
        health:
          type: object
          required: [state, summary]
          properties:
            state: { enum: [healthy, degraded, unhealthy, unknown, deleted] }
            summary: { type: string }
        policy:
          type: object
          required: [value, origin]
          properties: { value: { type: string }, origin: { type: string } }
        backups: { type: string }
        lastBackup: { type: string }
        recoveryWindow:
          type: object
          required: [from, to, continuous, backups]
          properties:
            from: { type: string }
            to: { type: string }
            continuous: { type: boolean }
            backups: { $ref: '#/components/schemas/Strings' }
        ifDeleted: { $ref: '#/components/schemas/Outcome' }
        survives: { type: string }
        recoverableTo: { type: string }
        holdings:
          type: array
          items:
            type: object
            required: [kind, name, fate]
            properties:
              kind: { enum: [volume, backups] }
              name: { type: string }
              fate: { enum: [deleted, survives, unknown] }
        recreation: { type: string }
        evidence: { type: array, items: { $ref: '#/components/schemas/Evidence' } }
        source: { type: string }
        observedAt: { type: string }
    Match:
      type: object
      description: Why a database belongs to an entity.
      required: [entityRef, reason]
      properties: { entityRef: { type: string }, reason: { type: string } }
    MatchedDatabase:
      description: A database with its place in the catalog.
      allOf:
        - $ref: '#/components/schemas/Database'
        - type: object
          required: [verdict, matches, owners]
          properties:
            verdict:
              {
                $ref: '#/components/schemas/Verdict',
                description: The worst of what is pending for it.,
              }
            matches: { type: array, items: { $ref: '#/components/schemas/Match' } }
            owners: { $ref: '#/components/schemas/Strings' }
            deletedAt: { type: string }
    FleetDatabase:
      allOf:
        - $ref: '#/components/schemas/MatchedDatabase'
        - type: object
          required: [risks, findings, keywords, path]
          properties:
            risks: { type: array, items: { $ref: '#/components/schemas/WaivableRisk' } }
            findings: { type: array, items: { $ref: '#/components/schemas/PendingFinding' } }
            keywords: { type: string, description: What a search finds it by. }
            path: { type: string, description: Its detail in the portal. }
    DatabasePage:
      type: object
      required: [items, totalCount, totals, sources]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/FleetDatabase' } }
        totalCount: { type: integer }
        nextCursor: { type: string }
        totals:
          type: object
          description: Counted before the `verdict` and `ifDeleted` filters.
          required: [verdicts, outcomes, atRisk, unmatched]
          properties:
            verdicts:
              type: object
              required: [destructive, unknown, caution, safe]
              properties:
                {
                  destructive: { type: integer },
                  unknown: { type: integer },
                  caution: { type: integer },
                  safe: { type: integer },
                }
            outcomes:
              type: object
              required: [lost, recoverable, blocked, kept, unknown]
              properties:
                {
                  lost: { type: integer },
                  recoverable: { type: integer },
                  blocked: { type: integer },
                  kept: { type: integer },
                  unknown: { type: integer },
                }
            atRisk: { type: integer }
            unmatched: { type: integer }
        sources:
          type: array
          description: Every cluster, readable or not.
          items: { $ref: '#/components/schemas/Source' }
    Source:
      type: object
      required: [name, complete]
      properties:
        name: { type: string }
        complete: { type: boolean }
        observedAt: { type: string }
        problem: { type: string }
        couldRead: { $ref: '#/components/schemas/Strings' }
    EntitySource:
      allOf:
        - $ref: '#/components/schemas/Source'
        - type: object
          properties:
            root:
              { $ref: '#/components/schemas/RootKey', description: Set where it is a root’s state. }
    RootKey:
      type: object
      description: Names a root module, unit or stack.
      required: [repo, root, workspace]
      properties: { repo: { type: string }, root: { type: string }, workspace: { type: string } }
    RetireRequest:
      type: object
      description: '`repo` and `workspace` default to `default`.'
      required: [root]
      properties:
        repo: { $ref: '#/components/schemas/Line' }
        root: { $ref: '#/components/schemas/RootPath' }
        workspace: { $ref: '#/components/schemas/Line' }
    Retirement:
      type: object
      required: [retired]
      properties:
        retired: { type: boolean, description: False where there was no such root. }
    Report:
      type: object
      required: [verdict, changes, findings, risks, databases, sources]
      properties:
        verdict: { $ref: '#/components/schemas/Verdict' }
        changes: { type: array, items: { $ref: '#/components/schemas/Change' } }
        unrelatedCount: { type: integer }
        findings: { type: array, items: { $ref: '#/components/schemas/Finding' } }
        risks: { type: array, items: { $ref: '#/components/schemas/Risk' } }
        databases: { type: array, items: { $ref: '#/components/schemas/Database' } }
        sources: { type: array, items: { $ref: '#/components/schemas/Source' } }
    EntityReport:
      type: object
      required: [verdict, databases, findings, risks, plans, sources]
      properties:
        verdict: { $ref: '#/components/schemas/Verdict' }
        databases: { type: array, items: { $ref: '#/components/schemas/MatchedDatabase' } }
        findings: { type: array, items: { $ref: '#/components/schemas/PendingFinding' } }
        risks: { type: array, items: { $ref: '#/components/schemas/WaivableRisk' } }
        plans: { type: array, items: { $ref: '#/components/schemas/PlanSummary' } }
        sources: { type: array, items: { $ref: '#/components/schemas/EntitySource' } }
    PlanState:
      description: Only a pending plan can pass the gate.
      enum: [pending, superseded, applied, failed, closed, expired]
    PlanKey:
      description: A new plan supersedes the last one with the same key.
      allOf:
        - $ref: '#/components/schemas/RootKey'
        - type: object
          required: [ref]
          properties: { ref: { type: string } }
    PlanSummary:
      description: An uploaded plan, without its findings.
      allOf:
        - $ref: '#/components/schemas/PlanKey'
        - type: object
          required: [id, state, verdict, plannedAt, changes, changeCount]
          properties:
            id: { type: string }
            state: { $ref: '#/components/schemas/PlanState' }
            verdict: { $ref: '#/components/schemas/Verdict' }
            plannedAt: { type: string }
            commit: { type: string }
            author: { type: string }
            url: { type: string, description: The pull request or job. Always `http` or `https`. }
            changes:
              type: array
              description: The first changes, those with findings before the rest.
              items: { $ref: '#/components/schemas/Change' }
            changeCount: { type: integer }
            unrelatedCount: { type: integer, description: Deletions that were passed over. }
    QueuedPlan:
      allOf:
        - $ref: '#/components/schemas/PlanSummary'
        - type: object
          required: [review]
          properties:
            review: { $ref: '#/components/schemas/Review' }
            headline: { type: string, description: Of its worst finding. }
    PlanQueue:
      type: object
      required: [items, totalCount]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/QueuedPlan' } }
        totalCount: { type: integer }
    PlanReport:
      allOf:
        - $ref: '#/components/schemas/PlanSummary'
        - type: object
          required:
            [findings, databases, entityRefs, fingerprint, digest, review, history, reviewUrl]
          properties:
            findings: { type: array, items: { $ref: '#/components/schemas/PendingFinding' } }
            databases: { type: array, items: { $ref: '#/components/schemas/MatchedDatabase' } }
            entityRefs: { $ref: '#/components/schemas/Strings' }
            fingerprint: { type: string, description: Covers the findings that need a decision. }
            digest: { type: string, description: The hash of the reduced plan. }
            review: { $ref: '#/components/schemas/Review' }
            history:
              type: array
              description: Of its key, newest first.
              items: { $ref: '#/components/schemas/HistoryEntry' }
            expiresAt: { type: string, description: When it stops being pending by itself. }
            reviewUrl: { type: string, description: Its page in the portal. }
            warnings:
              $ref: '#/components/schemas/Strings'
              description: Only in the answer to an upload. What is amiss with its root.
    EndRequest:
      type: object
      required: [state]
      properties: { state: { type: string, enum: [applied, failed, closed] } }
    Decision:
      type: string
      description: An `override` is for the platform group in an emergency; it is logged and announced.
      enum: [approve, reject, revoke, override]
    DecisionRequest:
      type: object
      required: [decision, reason, fingerprint]
      properties:
        decision: { $ref: '#/components/schemas/Decision' }
        reason: { $ref: '#/components/schemas/Reason' }
        fingerprint:
          { $ref: '#/components/schemas/Line', description: Of the plan as the decider saw it. }
    ReviewStatus: { enum: [not-needed, awaiting, approved, rejected, overridden, report-only] }
    Review:
      type: object
      required: [status, approvals, decisions]
      properties:
        status: { $ref: '#/components/schemas/ReviewStatus' }
        approvals:
          type: array
          description: One for each affected database. With no `owners`, only the platform group can approve.
          items:
            type: object
            required: [subject, owners]
            properties:
              subject: { type: string }
              database: { type: string }
              owners: { $ref: '#/components/schemas/Strings' }
              approvedBy: { type: string }
              expiresAt: { type: string }
        platformGroup: { type: string }
        authorRef: { type: string, description: The catalog user that the author resolves to. }
        decisions:
          type: array
          description: What the viewer may decide now.
          items: { $ref: '#/components/schemas/Decision' }
        refusal: { type: string, description: Why the viewer may decide nothing. }
    HistoryEntry:
      type: object
      required: [at, planId, action]
      properties:
        at: { type: string }
        planId: { type: string }
        action:
          anyOf:
            - $ref: '#/components/schemas/Decision'
            - enum: [uploaded, superseded, applied, failed, closed, expired]
        actor: { type: string, description: A user’s entity ref or a service’s subject. }
        reason: { type: string }
        isStanding: { type: boolean, description: Whether a decision still counts. }
    GateAnswer:
      type: object
      required: [allowed, reasons]
      properties:
        allowed: { type: boolean }
        reasons: { $ref: '#/components/schemas/Strings' }
        planId:
          { type: string, description: Set where the digest is that of the key’s pending plan. }
        status:
          $ref: '#/components/schemas/ReviewStatus'
          description: With `awaiting`, asking again later may give another answer.
        reviewUrl: { type: string }
