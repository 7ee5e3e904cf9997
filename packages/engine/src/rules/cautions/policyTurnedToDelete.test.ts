import { updateObject } from '../../__testUtils__/changes';
import { ack, ACK_POLICY, controller, managed } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import { policyTurnedToDelete } from './policyTurnedToDelete';

const { id } = policyTurnedToDelete;
const [retaining, deleting] = ['retain', 'delete'].map(policy => ack({ [ACK_POLICY]: policy }));

describe('policyTurnedToDelete', () => {
  it('fires for ACK', () => {
    const report = run([updateObject(retaining, deleting)]);
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /`pay` can delete its data/,
        offers: 'Keep the retaining policy',
      }),
    );
  });

  it('fires for the ACK controller', () => {
    const report = run([updateObject(controller('retain'), controller('delete'))]);
    expect(raised(id, report)).toEqual(
      once({ says: /`--deletion-policy` changes/, offers: 'Keep the retaining policy' }),
    );
  });

  it('fires for Crossplane', () => {
    const report = run([updateObject(managed({ deletionPolicy: 'Orphan' }), managed())]);
    expect(raised(id, report)).toEqual(
      once({ says: /Orphan/, offers: 'Keep the retaining policy' }),
    );
  });

  it('ignores the way back', () => {
    const report = run([updateObject(deleting, retaining)]);
    expect(raised(id, report)).toEqual([]);
  });
});
