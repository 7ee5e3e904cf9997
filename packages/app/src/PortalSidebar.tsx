import {
  Sidebar,
  SidebarDivider,
  SidebarGroup,
  SidebarItem,
  SidebarSpace,
} from '@backstage/core-components';
import type { NavContentComponentProps, NavContentNavItem } from '@backstage/plugin-app-react';
import { NotificationsSidebarItem } from '@backstage/plugin-notifications';
import { RiMenuLine } from '@remixicon/react';
import { PortalLogo } from './PortalLogo';

function PageItem({ href, title, icon }: NavContentNavItem): JSX.Element {
  return <SidebarItem to={href} text={title} icon={() => icon} />;
}

export function PortalSidebar({ navItems }: NavContentComponentProps): JSX.Element {
  const pages = navItems.withComponent(PageItem);
  // Its own item shows the unread count, so the plain one is dropped.
  pages.take('page:notifications');
  return (
    <Sidebar>
      <PortalLogo />
      {/* On a phone, only groups are shown. */}
      <SidebarGroup label="Menu" icon={<RiMenuLine />}>
        {pages.take('page:search')}
        <SidebarDivider />
        {pages.take('page:catalog')}
        {pages.rest({ sortBy: 'title' })}
        <SidebarSpace />
        <SidebarDivider />
        <NotificationsSidebarItem />
        {pages.take('page:user-settings')}
      </SidebarGroup>
    </Sidebar>
  );
}
