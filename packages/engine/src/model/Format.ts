import type { JoinedChange } from '../join/JoinedChange';
import type { JoinedPlan } from '../join/JoinedPlan';
import type { RemedyStep, Trigger } from '../report';
import type { Rule } from '../rules/Rule';
import type { Explanation } from '../rules/shared/explain';
import type { Json } from '../support/json';
import type { TypeName } from './Catalog';
import type { Deployer, Handling, Revision } from './Deployer';
import type { PlanChange, PlanPart } from './Plan';
import type { Registry } from './Registry';
import type { Value } from './values';

/** A resource type that stands for a Kubernetes object. */
export interface ObjectType {
  /** Absent where the type can be any kind. */
  kind?: { group: string; kind: string };
  /** `whole` is set where the object is all there, although the attributes may not be. */
  manifestOf(attributes: Json, side: 'before' | 'after'): { raw: Json; whole?: boolean };
}

/** A file of one side of a change. Its path is relative to that side. */
export interface SourceFile {
  path: string;
  text: string;
}

/** Two renderings, in place of a plan. */
export interface Sides {
  before: SourceFile[];
  after: SourceFile[];
  /** For objects that name no namespace. */
  defaultNamespace?: string;
  tool?: string;
}

/** How one tool's output is read, and how things are said to those who use that tool. */
export interface Format {
  /** What a plan's `tool` can be. */
  tools: string[];
  /** What a user can name as the tool that applies a change. */
  appliers?: string[];
  /** Whether a resource is this format's. A stored inventory has lost its `tool`. */
  wrote(part: Pick<PlanPart, 'tool' | 'format'>, address: string): boolean;

  readDocuments(documents: Json[], registry: Registry): PlanPart[];
  /** Also returns the lines that it leaves to the formats after it. */
  readText(lines: string[], registry: Registry): { parts: PlanPart[]; rest: string[] };
  /** Reads what only tells of a plan, such as a bot's list. Asked where no plan was found. */
  readMentions(lines: string[], registry: Registry): PlanPart[];
  /** Set on the format that compares two sides itself. */
  readSides?(sides: Sides, registry: Registry): PlanPart;
  isState(document: Json): boolean;
  /** Other ways in which its output spells a type. */
  spellingsOf?(type: string): string[];
  objectType(type: string, registry: Registry): ObjectType | undefined;
  /** A type without its API version. Nothing where it has none. */
  unversioned?(type: string): string | undefined;
  /** Nothing for a type that is not spelled its way. */
  splitType(type: string): TypeName | undefined;

  /** The name that a person knows an address by. */
  nameOf(address: string): string;
  /** What the instances of one repeated resource share of their address. */
  stemOf(address: string): string;
  /** Spells an attribute's path. */
  spell(path: string): string;
  /** Writes settings as the user would. */
  set(text: string, settings: Record<string, Value>): RemedyStep;
  /** Set where a change only says what is asked for, and the live object decides what is done. */
  handlingOf?(
    revision: Revision,
    change: PlanChange,
    tool: string | undefined,
  ): Handling & { deployer: Deployer };
  /** What makes the tool itself refuse a change. */
  blockOf(change: PlanChange, part: PlanPart): string | undefined;
  /** Why it destroys a resource, and how to stop it. */
  explain(trigger: Trigger, joined: JoinedChange, plan: JoinedPlan): Explanation;
  /** How to get the form that hides least. */
  fullestForm(part: PlanPart): RemedyStep;
  rules?: Rule[];
}
